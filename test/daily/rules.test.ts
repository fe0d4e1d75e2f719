import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { playAnswer } from "../../cli/daily/exam.ts";
import { addDays, readDay, today } from "../../worker/daily/days.ts";
import { readPuzzle } from "../../worker/daily/puzzle.ts";
import { attemptOf } from "../../worker/daily/rules.ts";

/** Cards 0 to 2 are the first clue's, 3 to 5 the second's, 6 to 8 the third's; 9 is the assassin. */
const puzzle = readPuzzle(
  `ONE TWO THREE | 111222333x${".".repeat(15)} | ${[..."ABCDEFGHIJKLMNOPQRSTUVWXY"].join(" ")}`,
);

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["a clue's last agent brings the next clue", [0, 1, 2], [[0, 1, 2], []], undefined],
  ["a bystander ends the turn", [0, 10], [[0, 10], []], undefined],
  ["another clue's agent counts, and the turn goes on", [3, 0], [[3, 0]], undefined],
  ["a clue with nothing left is skipped", [3, 4, 5, "pass"], [[3, 4, 5], [], []], undefined],
  ["the assassin ends it", [0, 9, 1], [[0, 9]], "lost"],
  [
    "nine agents and no slip",
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    [
      [0, 1, 2],
      [3, 4, 5],
      [6, 7, 8],
    ],
    "perfect",
  ],
  [
    "passing is no slip",
    [0, 1, "pass", 3, 4, 5, 6, 7, 8, 2],
    [[0, 1], [3, 4, 5], [6, 7, 8], [2]],
    "perfect",
  ],
  [
    "the last chance mends a slip",
    [10, 3, 4, 5, 6, 7, 8, 0, 1, 2],
    [[10], [3, 4, 5], [6, 7, 8], [0, 1, 2]],
    "solved",
  ],
  ["a miss ends the last chance", [10, 11, 12, 0, 13, 1], [[10], [11], [12], [0, 13]], "partial"],
  ["so does stopping", ["pass", "pass", "pass", "pass"], [[], [], [], []], "partial"],
  ["impossible moves are skipped", [0, 0, 25, -1, null, 1.5, "length", "1"], [[0]], undefined],
])("%s", (_, moves, turns, result) => {
  const attempt = attemptOf(puzzle, moves);
  expect([attempt.turns, attempt.result]).toEqual([turns, result]);
});

test("any order of the cards comes to an end, with as many agents as were turned over", () => {
  const order = fc.shuffledSubarray([...puzzle.words.keys()], { minLength: 25 });
  fc.assert(
    fc.property(order, (moves) => {
      const { turns, found, result } = attemptOf(puzzle, moves);
      expect(result).toBeDefined();
      expect(turns.length).toBeLessThanOrEqual(4);
      expect(found).toBe(turns.flat().filter((card) => card < 9).length);
    }),
    { seed: 1 },
  );
});

test.each([
  ["a b c | D, E, F | G H I", "perfect"],
  ["A K B | D E F | G H I", "partial"],
  ["A K J | D E F | G H I", "lost"],
  ["A B C | D E F", "expected 3 lists split by |"],
  ["A B Z | D | G", "Z is not on that board"],
])("the exam marks %s as %s", (answer, expected) => {
  const marked = playAnswer(puzzle, answer);
  expect(marked.result ?? marked).toBe(expected);
});

test.each([
  ["2027-01-05", "2027-01-05"],
  [" 2027/1/5 ", "2027-01-05"],
  ["2028-02-29", "2028-02-29"],
  ["2027-02-29", null],
  ["2027-13-01", null],
  ["05/01/2027", null],
  ["", null],
])("the day %j is read as %s", (typed, day) => expect(readDay(typed)).toBe(day));

test.each([
  ["Pacific/Kiritimati", "2027-01-05T10:30Z", "2027-01-06"],
  ["Pacific/Pago_Pago", "2027-01-05T10:30Z", "2027-01-04"],
  ["Europe/Madrid", "2027-03-28T21:59Z", "2027-03-28"],
  ["Europe/Madrid", "2027-03-28T22:00Z", "2027-03-29"],
  // Chile's clocks go forward at midnight, so that day has no 00:00.
  ["America/Santiago", "2027-09-05T04:00Z", "2027-09-05"],
])("in %s, %s is on %s", (zone, time, day) => {
  vi.stubEnv("TZ", zone);
  expect(today(new Date(time))).toBe(day);
  expect(addDays(addDays(day, -200), 200)).toBe(day);
});
