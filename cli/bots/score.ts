import { readFileSync } from "node:fs";
import { rankWords } from "../../worker/bots/pull.ts";
import type { Language } from "../../worker/game/types.ts";
import { knowledgeOf } from "../knowledge.ts";

/** How the operative does on the held-out clues. An unknown word is a miss. */
export function scoreOperative(language: Language): {
  clues: number;
  hits: number;
  unknown: number;
} {
  const file = new URL(
    `../../test/fixtures/bots/clues-held-out-${language}.jsonl`,
    import.meta.url,
  );
  const score = { clues: 0, hits: 0, unknown: 0 };
  for (const line of readFileSync(file, "utf8").trim().split("\n")) {
    const { clue, words, targets } = JSON.parse(line) as {
      clue: string;
      words: string[];
      targets: string[];
    };
    const [first] = rankWords(knowledgeOf(language), clue, words);
    score.clues++;
    if (first === undefined) score.unknown++;
    else if (targets.includes(first)) score.hits++;
  }
  return score;
}
