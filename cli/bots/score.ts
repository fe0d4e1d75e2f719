import { readFileSync } from "node:fs";
import { rankWords } from "../../worker/bots/association.ts";
import type { Language } from "../../worker/game/types.ts";
import { knowledgeOf } from "../knowledge.ts";

/** The sets of clues in test/fixtures/bots, each with a file for each language. */
export const KINDS = {
  heldOut: ["clues-held-out", "informal-held-out", "strangers-held-out"],
  tuning: ["clues-tuning", "informal-tuning", "strangers-tuning", "loose-tuning"],
};

/** How the operative's first guesses do on a set. `unknown` counts those that it would not make. */
export function scoreOperative(
  language: Language,
  kind: string,
): {
  clues: number;
  hits: number;
  unknown: number;
} {
  const file = new URL(`../../test/fixtures/bots/${kind}-${language}.jsonl`, import.meta.url);
  const score = { clues: 0, hits: 0, unknown: 0 };
  for (const line of readFileSync(file, "utf8").trim().split("\n")) {
    const { clue, words, targets } = JSON.parse(line) as {
      clue: string;
      words: string[];
      targets: string[];
    };
    const [first] = rankWords(knowledgeOf(language), clue, words).ranking;
    score.clues++;
    if (first === undefined) score.unknown++;
    else if (targets.includes(first)) score.hits++;
  }
  return score;
}
