import type { SuspectReason } from "../verdict.ts";

/** One way to read a word as a stem plus affixes. */
export interface Stem {
  /** The affixes taken off: 0 for the word's own root. A prefix counts as two. */
  depth: number;
  reason: SuspectReason;
}

/** The depth of an infinitive's stem, which is nearly as sure as a root. */
export const VERB = 0.5;
/** The depth of a word's first letters when the rest is no known suffix. It only matches a root. */
export const GUESS = 40;

export type Stems = Map<string, Stem>;

/** What the referee knows of a language. A `plain` word is lower case and has no accents. */
export interface Grammar {
  /** Articles, prepositions and conjunctions, which restrict nothing inside a phrase. */
  isSmall(word: string): boolean;
  /** Dictionary words that are spelt with hyphens or inner capitals. */
  isOneWord(pieces: readonly string[]): boolean;
  /** Must never be wrong, because it refuses a clue. It takes words with their accents. */
  isPlural(plural: string, singular: string): boolean;
  /** Every singular that the word might have. It may overshoot. */
  singulars(plain: string): string[];
  /** Whether a card's accent, once dropped, leaves the same word rather than another one. */
  accentIsIdle(exact: string): boolean;
  /** The same for all spellings of one word: harbor and harbour. */
  spelling(plain: string): string;
  /** Two words sound alike when they share one of these. */
  sounds(plain: string): string[];
  stems(lemmas: readonly string[]): Stems;
  /** Forms that differ in their ending alone, with no affix to take off: gato and gata. */
  sibling(a: string, b: string): SuspectReason | null;
  /** The heads of the irregular families to which the word belongs. */
  families(plain: string): string[];
  /** The words that it may be a compound of. */
  parts(plain: string): string[];
}

export function addStem(stems: Stems, text: string, depth: number, reason: SuspectReason): void {
  if (depth < (stems.get(text)?.depth ?? Infinity)) stems.set(text, { depth, reason });
}
