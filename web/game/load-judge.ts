import { type Judge, judgeFor } from "../../worker/game/referee/judge.ts";
import type { Language } from "../../worker/game/types.ts";

/** What `judgeClue` does for one language of the catalog, or pictures, with no other's grammar. */
export async function loadJudge(language: Language | null): Promise<Judge> {
  if (language !== null) {
    return judgeFor((await import(`../../worker/generated/grammar-${language}.ts`)).grammar);
  }
  const { plainGrammar } = await import("../../worker/game/referee/plain-grammar.ts");
  const judge = judgeFor(plainGrammar());
  return (clue, _pictures, houseRules) => judge(clue, [], houseRules);
}
