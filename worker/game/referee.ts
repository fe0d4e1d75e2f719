/** The referee with every grammar. A page loads only its room's: web/game/use-verdict.ts. */
import { GRAMMARS } from "../generated/grammars.ts";
import type { HouseRules } from "./house-rules.ts";
import { judgeFor } from "./referee/judge.ts";
import { plainGrammar } from "./referee/plain-grammar.ts";
import type { Language } from "./types.ts";
import type { Judgement } from "./verdict.ts";

const JUDGES = new Map(Object.entries(GRAMMARS).map(([id, grammar]) => [id, judgeFor(grammar)]));
const judgeAnyLanguage = judgeFor(plainGrammar());

/**
 * Judges a clue as typed against the words still visible. Pure: no clock, no randomness.
 * Pictures have no language, and restrict no clue.
 */
export function judgeClue(
  clue: string,
  visibleWords: readonly string[],
  language: Language | null,
  houseRules: Partial<HouseRules> = {},
): Judgement {
  if (language === null) return judgeAnyLanguage(clue, [], houseRules);
  return (JUDGES.get(language) ?? judgeAnyLanguage)(clue, visibleWords, houseRules);
}

/** The lexicons are built on first use, which takes longer than a message's share of CPU. */
export function prepareReferee(): void {
  judgeClue("sacapuntas pequeñitos", ["PERRO", "PARAGUAS"], "es");
  judgeClue("running snowmen", ["HORSE", "RAINBOW"], "en");
}
