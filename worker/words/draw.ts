import { shuffle } from "../game/shuffle.ts";
import { BOARD_SIZE, type Language, type Random } from "../game/types.ts";
import { foldCase } from "../protocol/text.ts";
import { DECK_EN } from "./deck-en.ts";
import { DECK_ES } from "./deck-es.ts";

export const DECKS: Record<Language, readonly string[]> = { es: DECK_ES, en: DECK_EN };

/** Mixed with a deck of 400, a short list would otherwise hardly ever show. */
const CUSTOM_SHARE = 12;

/** More than a full list and both decks, so only words of earlier lists are ever forgotten. */
const REMEMBERED = 6000;

export interface Draw {
  words: string[];
  /** The words played since the pool last ran out, case-folded, oldest first. */
  used: string[];
}

/** Draws a board. No word comes back until every word of the pool has been played. */
export function drawWords(
  deck: readonly string[],
  custom: readonly string[],
  used: readonly string[],
  random: Random,
): Draw {
  const pool = new Map([...deck, ...custom].map((word) => [foldCase(word), word]));
  const played = new Set(used);
  const unplayed = (keys: string[]): string[] =>
    shuffle(
      keys.filter((key) => !played.has(key)),
      random,
    );
  const favoured = deck.length ? unplayed(custom.map(foldCase)).slice(0, CUSTOM_SHARE) : [];
  let board = [...new Set([...favoured, ...unplayed([...pool.keys()])])].slice(0, BOARD_SIZE);
  let kept = used;
  if (board.length < BOARD_SIZE) {
    // The pool has run out. Start it again, sparing the latest board if there is enough.
    const again = used.filter((key) => pool.has(key));
    const latest = again.splice(-BOARD_SIZE);
    board = [...board, ...shuffle(again, random), ...shuffle(latest, random)].slice(0, BOARD_SIZE);
    kept = used.filter((key) => !pool.has(key));
  }
  return {
    words: shuffle(board, random).map((key) => pool.get(key) ?? key),
    used: [...kept, ...board].slice(-REMEMBERED),
  };
}
