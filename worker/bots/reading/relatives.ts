/** The terms that are other forms of a word, by the referee's own grammar. */
import type { Grammar } from "../../game/referee/grammar.ts";
import type { Morphology, Stem } from "../../game/referee/morphology.ts";
import { withoutAccents } from "../../game/referee/text.ts";
import type { Language } from "../../game/types.ts";
import { GRAMMARS } from "../../generated/grammars.ts";
import type { Knowledge } from "../knowledge.ts";
import { keyOf, placesOf, termsWithKey } from "../terms.ts";

/** The terms that a text stands for, each with its share of the meaning, up to 1. */
export type Meaning = Map<number, number>;

export function addTerm(meaning: Meaning, term: number, share: number): void {
  if (share > (meaning.get(term) ?? 0)) meaning.set(term, share);
}

export const grammarOf = (language: Language): Grammar | undefined =>
  (GRAMMARS as Record<Language, Grammar>)[language];

const rulesOf = (language: Language): Morphology | undefined => grammarOf(language)?.morphology;

/** What is left of a word's meaning in each kind of relative. */
export const KEPT = {
  number: 1,
  inflection: 0.92,
  size: 0.88,
  ending: 0.86,
  derived: 0.75,
  distant: 0.55,
};

export const singularsOf = (language: Language, word: string): string[] =>
  rulesOf(language)?.singulars(withoutAccents(word)) ?? [];

/** What other forms of a word hang from. The compiler files each term under these. */
export function rootsOf(language: Language, word: string): string[] {
  const stems = rulesOf(language)?.stems([withoutAccents(word)]) ?? [];
  return [...stems].flatMap(([stem, { depth }]) => (depth < 1 ? [stem] : []));
}

function keptBy({ depth, reason }: Stem): number {
  if (depth < 1) return KEPT.ending;
  if (depth > 1) return KEPT.distant;
  return reason === "inflection"
    ? KEPT.inflection
    : reason === "derived"
      ? KEPT.derived
      : KEPT.size;
}

/** `word` is in lower case. */
export function relativesOf(knowledge: Knowledge, word: string): Meaning {
  const { language, roots, rootTerms } = knowledge;
  const meaning: Meaning = new Map();
  const rules = rulesOf(language);
  if (!rules) return meaning;
  const addWord = (other: string, share: number): void => {
    for (const term of termsWithKey(knowledge, keyOf(other))) addTerm(meaning, term, share);
  };
  const plain = withoutAccents(word);
  const lemmas = [plain, ...rules.singulars(plain)];
  for (const lemma of lemmas) {
    addWord(lemma, lemma === plain ? 0 : KEPT.number);
    addWord(rules.spelling(lemma), rules.spelling(lemma) === plain ? 0 : KEPT.number);
    for (const head of rules.families(lemma)) {
      addWord(head, rules.sibling(lemma, head) ? KEPT.inflection : KEPT.derived);
    }
  }
  for (const plural of [`${plain}s`, `${plain}es`]) {
    if (grammarOf(language)?.isPlural(plural, plain)) addWord(plural, KEPT.number);
  }
  for (const [stem, { depth, reason }] of rules.stems(lemmas)) {
    if (stem.length < 3 || depth > 2) continue;
    const share = keptBy({ depth, reason });
    for (const at of placesOf(roots, stem)) addTerm(meaning, rootTerms[at] ?? 0, share);
  }
  return meaning;
}
