import type { SuspectReason } from "../verdict.ts";
import type { Grammar } from "./grammar.ts";
import { memo, share } from "./lexicon.ts";
import { withoutAccents } from "./text.ts";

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

/** How a language with a grammar of its own builds words. A `plain` word is lower case and has no accents. */
export interface Morphology {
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

/** All that the referee compares about one word. */
interface Word {
  /** Lower case, with its accents. */
  exact: string;
  plain: string;
  /** The plain word and its possible singulars. */
  lemmas: string[];
  spellings: string[];
  sounds: string[];
  stems: Stems;
  families: string[];
  parts: Set<string>;
}

/** Nothing longer is a word, and the work of taking one apart grows with its length. */
const LONGEST = 40;

function readWord(exact: string, rules: Morphology): Word {
  const plain = withoutAccents(exact);
  const lemmas = plain.length > LONGEST ? [] : [plain, ...rules.singulars(plain)];
  return {
    exact,
    plain,
    lemmas,
    spellings: lemmas.map(rules.spelling),
    sounds: lemmas.flatMap(rules.sounds),
    stems: rules.stems(lemmas),
    families: lemmas.flatMap(rules.families),
    parts: new Set(lemmas.flatMap(rules.parts)),
  };
}

export function byMorphology(rules: Morphology): Grammar["resemblance"] {
  const read = memo((exact) => readWord(exact, rules));
  return (clue, card, soundAlikes) => compare(read(clue), read(card), rules, soundAlikes);
}

function compare(
  clue: Word,
  card: Word,
  rules: Morphology,
  soundAlikes: boolean,
): SuspectReason | null {
  if (share(clue.lemmas, card.lemmas)) {
    const accented = clue.exact !== clue.plain || card.exact !== card.plain;
    if (!accented) return "inflection";
    if (!soundAlikes) return "accent";
    return rules.accentIsIdle(card.exact) && clue.exact === card.plain ? "spelling" : null;
  }
  if (share(clue.spellings, card.spellings)) return "spelling";
  if (share(clue.sounds, card.sounds)) return soundAlikes ? null : "homophone";

  for (const a of clue.lemmas) {
    for (const b of card.lemmas) {
      const reason = rules.sibling(a, b);
      if (reason) return reason;
    }
  }
  const affix = sharedStem(clue, card);
  if (affix && affix !== "derived") return affix;
  if (card.lemmas.some((lemma) => clue.parts.has(lemma))) return "compound";
  if (clue.lemmas.some((lemma) => card.parts.has(lemma))) return "compound-part";
  return affix ?? (share(clue.families, card.families) ? "derived" : null);
}

function sharedStem(clue: Word, card: Word): SuspectReason | null {
  let found: SuspectReason | null = null;
  for (const [text, ours] of clue.stems) {
    const theirs = card.stems.get(text);
    if (!theirs || !convinces(text, ours, theirs)) continue;
    // "A diminutive of the card" is only true when the clue is the one that has the suffix.
    if (theirs.depth === 0 && ours.reason !== "derived") return ours.reason;
    found = "derived";
  }
  return found;
}

/** The more affixes had to come off, the longer the stem must be for chance not to explain it. */
function convinces(text: string, a: Stem, b: Stem): boolean {
  const depth = a.depth + b.depth;
  if (depth === 0) return false;
  if (a.depth === 0 || b.depth === 0) return depth < 2 || text.length >= 3;
  if (depth === VERB + 1) return true;
  return text.length >= depth + 2;
}
