/** The cards of one game, for a room or for a game in the page. */
import { DECKS, defaultDeck } from "../content/catalog.ts";
import { isPictureDeck, PAIRS, pairOf } from "../content/pictures.ts";
import { BOARDS, type Deal, type Random } from "../game/types.ts";
import type { OwnList } from "../protocol/own-list.ts";
import { DEFAULT_SETTINGS, type Settings } from "../protocol/settings.ts";
import { capitals } from "./capitals.ts";
import { type Draw, drawWords } from "./draw.ts";

export type CardSettings = Pick<Settings, "language" | "decks" | "words" | "board">;

export interface Supply {
  /** The words of all of `decksInPlay`. */
  deck: readonly string[];
  list: OwnList | null;
  used: readonly string[];
}

export type Cards = Pick<Deal, "language" | "faces" | "columns" | "words" | "translations">;

/** The decks that are dealt from. One may have been taken off the site since it was chosen. */
export function decksInPlay({ decks, language, words }: CardSettings): string[] {
  if (words === "custom") return [];
  const pictures = words === "deck" && decks.find(isPictureDeck);
  if (pictures) return [pictures];
  const known = decks.filter((id) => DECKS.some((deck) => deck.id === id && deck.language));
  const fallback = defaultDeck(language);
  return known.length ? known : fallback ? [fallback] : DEFAULT_SETTINGS.decks;
}

function drawPictures(id: string, cards: number, supply: Supply, random: Random): Draw {
  const size = id === PAIRS ? 2 * cards : cards;
  // No word's key has a small letter, so the picture of a cat does not use up the word CAT.
  const { words, used } = drawWords(supply.deck, [], supply.used, random, size, (key) => key);
  const pair = (rider: string, at: number): string => pairOf(rider, words[cards + at] ?? rider);
  return { words: id === PAIRS ? words.slice(0, cards).map(pair) : words, used };
}

export function dealCards(settings: CardSettings, supply: Supply, random: Random): Cards & Draw {
  const { language, board } = settings;
  const { cards, columns } = BOARDS[board];
  const pictures = decksInPlay(settings).find(isPictureDeck);
  if (pictures) {
    return {
      language,
      faces: "pictures",
      columns,
      ...drawPictures(pictures, cards, supply, random),
    };
  }
  const { deck, list, used } = supply;
  const keyOf = (word: string): string => capitals(word, language);
  const drawn = drawWords(deck, list?.words ?? [], used, random, cards, keyOf);
  const dealt = { language, faces: "words" as const, columns, ...drawn };
  if (!list?.translations.length) return dealt;
  const under = (word: string): string => list.translations[list.words.indexOf(word)] ?? "";
  return { ...dealt, translations: drawn.words.map(under) };
}
