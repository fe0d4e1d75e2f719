/** Sentences that only the lobby says. */
export const texts = {
  invite: "Invite",
  where: "Together or apart?",
  together: "Together",
  apart: "Apart",
  how: "Teams or co-op?",
  teams: "Teams",
  coop: "Co-op",
  spoken: "Clues are said aloud.",
  better: (count: number, mode: string) => `${count} of you? Play ${mode}`,
  sofaHint: "One tablet sits here and guesses for both teams.",
  beTablet: "This is the tablet",
  watch: "Just watch",
  dealSeats: "Deal teams",
  leftOut: (names: string) => `Away, so left out of the deal: ${names}`,
  start: "Start the game",
  startWithout: (names: string) => `Away, and needed for clues: ${names}.`,
  cards: "Cards",
  pictures: "Pictures",
  decks: (count: number) => `${count} packs`,
  ownWords: (count: number) => `${count} of your own`,
};

export type Texts = typeof texts;
