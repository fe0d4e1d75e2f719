import type { SuspectReason } from "../verdict.ts";
import type { Morphology } from "./morphology.ts";

/** What the referee knows of a language. Every word that it is asked about has been folded. */
export interface Grammar {
  /** Lower case, with one spelling for what is surely the same: Straße and STRASSE. Accents stay. */
  fold(text: string): string;
  /** An article before a clue does not make it two words. */
  isArticle(word: string): boolean;
  /** Articles, prepositions and conjunctions, which restrict nothing inside a phrase. */
  isSmall(word: string): boolean;
  /** Whether pieces joined by hyphens or inner capitals, without accents, pass as one word. */
  isOneWord(pieces: readonly string[]): boolean;
  /** Must never be wrong, because it refuses a clue. */
  isPlural(plural: string, singular: string): boolean;
  /** Why a clue looks like a breach of a card that it is neither equal to nor a plural of. */
  resemblance(clue: string, card: string, soundAlikes: boolean): SuspectReason | null;
  /** Where the language has a grammar of its own. Computer players read words with it too. */
  morphology?: Morphology;
}

/** Repeats, single letters, numbers and bound pieces are free: yo-yo, x-ray, ex-wife. */
export function isOneWord(
  pieces: readonly string[],
  isBound: (piece: string) => boolean,
  mostWords: number,
): boolean {
  const free = pieces.filter((piece) => !isBound(piece) && !/^(?:.|\d+)$/.test(piece));
  return new Set(pieces).size === 1 || free.length <= mostWords;
}
