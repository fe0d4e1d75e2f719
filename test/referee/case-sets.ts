import { readFileSync } from "node:fs";
import { judgeClue } from "../../worker/game/referee.ts";

/** Each line is a kind, its right verdicts and its cases as CARD:clue, with _ for a space. */
export function judgeCases(file, language) {
  const lines = readFileSync(new URL(file, import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.flatMap((line) => {
    const [kind, verdicts, pairs] = line.split("\t");
    const allowed = verdicts.split("|");
    return pairs.split(" ").map((pair) => {
      const [card, clue] = pair.replaceAll("_", " ").split(":");
      const { verdict } = judgeClue(clue, [card], language);
      return {
        kind,
        pair,
        verdict,
        legal: allowed.includes("ok"),
        right: allowed.includes(verdict),
      };
    });
  });
}
