import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { judgeClue } from "../../worker/game/referee.ts";

const rows = readFileSync(new URL("examples.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"));

test.each(rows)("%s: with %s visible, %s is %s (%s)", (language, card, clue, verdicts) => {
  expect(verdicts.split("|")).toContain(judgeClue(clue, [card], language).verdict);
});
