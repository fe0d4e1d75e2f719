import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { markTurn } from "../../cli/bots/exam.ts";
import { MAIN_DECKS } from "../../cli/content/main-decks.ts";
import { knowledgeOf } from "../../cli/knowledge.ts";
import { clueStrengths } from "../../worker/bots/association.ts";

function bots(args, input = "") {
  const run = spawnSync(process.execPath, ["--import", "tsx", "cli/bots.ts", ...args], {
    input,
    encoding: "utf8",
  });
  return { ...run, lines: run.stdout.trim().split("\n") };
}

test("deck prints a word a line", () => {
  expect(bots(["deck", "ES"]).lines).toEqual(MAIN_DECKS.es);
});

test("guess takes input as it is saved, and names a bad line", () => {
  const ask = (clue) =>
    JSON.stringify({ language: "ES", clue, words: ["Mesa", "aguila", "violín"] });
  const input = `\uFEFF${ask("Aves")}\r\n\r\n${ask("música")}\r\n${ask("zzxqk")}\r\n{"language":"es"}`;
  const { lines, stderr, status } = bots(["guess"], input);
  const [bird, music, unknown, bad] = lines.map((line) => JSON.parse(line));
  expect([bird.ranking[0], music.ranking[0], unknown.ranking]).toEqual(["aguila", "violín", []]);
  expect(bad).toEqual({ error: '"clue" is missing' });
  expect([status, stderr]).toEqual([1, 'Line 5: "clue" is missing.\n']);
});

test("clue links own words, and avoids the link that the assassin shares", () => {
  const board = {
    language: "en",
    own: ["cherry", "Peach"],
    rival: ["TAXI", "JAZZ"],
    bystanders: [],
  };
  const input = ["hammer", ["GRAPE"]].map((assassin) => JSON.stringify({ ...board, assassin }));
  const [free, wary] = bots(["clue"], input.join("\n")).lines.map((line) => JSON.parse(line));
  expect(free.targets.toSorted()).toEqual(["Peach", "cherry"]);
  const toGrape = ({ clue }) => clueStrengths(knowledgeOf("en"), clue, ["GRAPE"])[0];
  expect(toGrape(free)).toBeGreaterThan(0.3);
  expect(toGrape(wary)).toBeLessThan(0.3);
});

test("a marked turn stops at the first miss or at the number", () => {
  const shown = { words: ["A", "B", "C", "D", "X"], number: 2 };
  const question = { shown, own: ["A", "B", "C"], assassin: ["X"] };
  expect(markTurn(question, ["a", "B", "X"])).toEqual({ guesses: 2, own: 2, assassin: 0 });
  expect(markTurn(question, ["D", "A"])).toEqual({ guesses: 1, own: 0, assassin: 0 });
  expect(markTurn(question, ["A", "X"])).toEqual({ guesses: 2, own: 1, assassin: 1 });
  expect(markTurn(question, ["A", "A"])).toMatch(/twice/);
});
