import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { dailyLines, dailyModules } from "../../cli/content/daily.ts";
import { makePuzzles, REST } from "../../cli/daily/make.ts";
import { knowledgeOf } from "../../cli/knowledge.ts";
import { rankWords } from "../../worker/bots/association.ts";
import { addDays } from "../../worker/daily/days.ts";
import { CYCLE, placeInCycle, readPuzzle, SLICE } from "../../worker/daily/puzzle.ts";
import { attemptOf } from "../../worker/daily/rules.ts";
import { judgeClue } from "../../worker/game/referee.ts";

/** Never change these: players in the middle of a puzzle would find another under their moves. */
const FROZEN = {
  es: "0ad4310139106427bf3e042f19060ab5f5ab2bfb565aebd9d70e7bed6acb3166",
  en: "d5e98bd8eea73984b99081935b69961cf1f06f07d2cf7f676f38e89014cce7b2",
};

const puzzleOf = (language, day) => readPuzzle(dailyLines(language)[placeInCycle(day)]);

function expectSound(puzzle, language) {
  const { words, key, clues } = puzzle;
  const count = (identity) => key.filter((each) => each === identity).length;
  expect([new Set(words).size, count("agent"), count("assassin"), key.length]).toEqual([
    25, 9, 1, 25,
  ]);
  expect([3, 4]).toContain(clues.length);
  for (const { word, targets } of clues) {
    expect(targets.length).toBeGreaterThan(1);
    expect(judgeClue(word, words, language).verdict, `${word}: ${words}`).not.toBe("refused");
  }
  const moves = clues.flatMap(({ targets }) => targets.map((target) => words.indexOf(target)));
  expect(attemptOf(puzzle, moves).result).toBe("perfect");
}

describe.each(Object.keys(FROZEN))("%s", (language) => {
  const lines = dailyLines(language);
  const puzzles = lines.map(readPuzzle);

  test("every day keeps its puzzle", () => {
    const days = Array.from({ length: CYCLE }, (_, n) => addDays("2027-01-01", n));
    const all = days.map((day) => readPuzzle(lines[placeInCycle(day)]));
    expect(createHash("sha256").update(JSON.stringify(all)).digest("hex")).toBe(FROZEN[language]);
  });

  test("each has 25 cards, legal clues, and a perfect game", () => {
    for (const puzzle of puzzles) expectSound(puzzle, language);
  });

  test("none repeats within two years, nor any clue with the same cards", () => {
    expect(lines.length).toBe(CYCLE);
    expect(CYCLE).toBeGreaterThan(731);
    const meanings = puzzles.flatMap(({ clues }) =>
      clues.map(({ word, targets }) => `${word} ${targets.toSorted()}`),
    );
    expect(new Set(meanings).size).toBe(meanings.length);
  });

  test("a clue rests before it comes back, also as the cycle begins again", () => {
    const last = new Map();
    for (const [day, { clues }] of [...puzzles, ...puzzles].entries()) {
      for (const { word } of clues) {
        expect(day - (last.get(word) ?? -REST), word).toBeGreaterThanOrEqual(REST);
        last.set(word, day);
      }
    }
  });

  test("a card's place says nothing of what it is", () => {
    for (let card = 0; card < 25; card++) {
      const agents = puzzles.filter(({ key }) => key[card] === "agent").length;
      expect(Math.abs(agents / CYCLE - 9 / 25)).toBeLessThan(0.07);
    }
  });

  test("the page's slices hold the same puzzles", () => {
    const modules = dailyModules([language]);
    const slices = Array.from({ length: CYCLE / SLICE }, (_, n) =>
      JSON.parse(modules[`daily-${language}-${n}.json`]),
    );
    expect(slices.flat()).toEqual(lines);
  });

  // The frozen boards are not asked, since the associations may grow after they were made.
  test("the groups make sound boards, on which the cards meant fit best", () => {
    for (const puzzle of makePuzzles(language, 5).map(readPuzzle)) {
      expectSound(puzzle, language);
      for (const { word, targets } of puzzle.clues) {
        const { ranking } = rankWords(knowledgeOf(language), word.toLowerCase(), puzzle.words);
        expect(ranking.slice(0, targets.length).sort(), word).toEqual(targets.toSorted());
      }
    }
  });
});

describe("the command", { timeout: 60_000 }, () => {
  const bots = (args, input) =>
    spawnSync(process.execPath, ["--import", "tsx", "cli/bots.ts", ...args], {
      input,
      encoding: "utf8",
    });

  test.each(["2027-01-05", "1969-07-20"])("prints the puzzle of %s", (day) => {
    expect(JSON.parse(bots(["daily", "ES", day]).stdout)).toEqual(puzzleOf("es", day));
  });

  test.each([
    [["daily", "es", "2027-02-30"], '"2027-02-30" is not a day of the calendar'],
    [["daily", "2027-01-05"], "needs a language"],
    [["daily-make", "es"], "is frozen"],
  ])("refuses %j", (args, message) => {
    const { status, stdout, stderr } = bots(args);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toContain(message);
  });

  test("sets an exam and marks it", () => {
    const days = bots(["daily-exam", "en", "2027-01-01"]).stdout.match(/^[\d-]+/gm);
    const answers = days.map((day, n) => {
      const { words, key, clues } = puzzleOf("en", day);
      const lists = clues.map(({ targets }) =>
        n < 6 ? words[key.indexOf("assassin")] : targets.join(" "),
      );
      return `${day}: ${lists.join(" | ")}`;
    });
    const { stdout } = bots(["daily-mark", "en", "2027-01-01"], answers.join("\n"));
    expect(stdout).toMatch(/Perfect: .*90.*\nLost: .*10/);
  });

  // Model-guessed, from the exam's questions alone. The aim is 30 to 70% perfect, and 5% lost at most.
  test.each([
    ["es", "45.0% (27 of 60)"],
    ["en", "63.3% (38 of 60)"],
  ])("a blind guesser's days in %s are %s perfect, and none is lost", (language, perfect) => {
    const answers = readFileSync(`test/fixtures/daily/answers-${language}.txt`, "utf8");
    const { stdout } = bots(["daily-mark", language, "2027-04-01"], answers);
    expect(stdout).toContain(`Perfect: ${perfect}\nLost: 0.0% (0 of 60)`);
  });
});
