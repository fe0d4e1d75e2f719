import { counted } from "../index.ts";

export const texts = {
  faces: "The cards show",
  words: "Words",
  pictures: "Pictures",
  board: "Board size",
  boards: {
    "5x5": (cards: number) => `Full · ${cards} cards`,
    "5x4": (cards: number) => `Short · ${cards} cards`,
  },
  language: "Language of the words",
  packs: "Packs to mix",
  mainDeck: "Main deck",
  size: (count: number) => counted(count, { one: "word", other: "words" }),
  lastPack: "Tick another pack first: a game needs at least one.",
  noRepeats: "No word comes back until all have been played.",
  ownOnly: "Only own words are in play. Tick a pack to play with that instead.",
  pictureKinds: "Pictures on each card",
  pictureDecks: { pictures: "One picture", "picture-pairs": "Two combined" } as Record<
    string,
    string
  >,
  pictureHints: { pictures: "Good for children", "picture-pairs": "More to read into" } as Record<
    string,
    string
  >,
  credit: "Any one word is a legal clue. Pictures: Fluent Emoji, © Microsoft, MIT licence.",
  toOwn: "Bring a list of your own ↓",
  hostOnly: "The host chooses the cards.",
};

export type Texts = typeof texts;
