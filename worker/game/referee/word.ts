import type { Grammar, Stems } from "./grammar.ts";
import { memo } from "./memo.ts";
import { fold } from "./text.ts";

/** All that the referee compares about one word. */
export interface Word {
  grammar: Grammar;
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

export const readWord: (exact: string, grammar: Grammar) => Word = memo((exact, grammar) => {
  const plain = fold(exact);
  const lemmas = plain.length > LONGEST ? [] : [plain, ...grammar.singulars(plain)];
  return {
    grammar,
    exact,
    plain,
    lemmas,
    spellings: lemmas.map(grammar.spelling),
    sounds: lemmas.flatMap(grammar.sounds),
    stems: grammar.stems(lemmas),
    families: lemmas.flatMap(grammar.families),
    parts: new Set(lemmas.flatMap(grammar.parts)),
  };
});
