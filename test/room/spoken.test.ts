import { expect, test } from "vitest";
import { FINE, startGame } from "../support/memory-table.ts";

const sofa = () => startGame({ mode: "shared", spoken: true });

test.each([
  ["a number caps the guesses", { number: 2 }, 3],
  ["no number, no cap", {}, null],
  ["a typed word needs no number either", { word: FINE }, null],
])("%s", (_, clue, guessesLeft) => {
  const table = sofa();
  table.giver.must("clue", clue);
  expect(table.game).toMatchObject({ phase: "guess", guessesLeft });
});

test.each(["classic", "shared", "one-team", "two-keys"])(
  "in %s guessing does not wait for a spymaster who forgot to press done",
  (mode) => {
    const table = startGame({ mode, spoken: true });
    expect(table.guesser.send("stop")).toBe("guess-first");
    table.play(mode === "two-keys" ? "agent x4" : "own x4");
    expect(table.game).toMatchObject({ team: "red", clue: { word: null }, guesses: 4 });
  },
);

test("a clue that was only said aloud can be challenged, with its penalty", () => {
  const table = sofa().play("challenge, concede");
  expect(table.game).toMatchObject({ team: "blue", penalty: true });
  expect(table.game.log.map(({ type }) => type)).toEqual(["clue", "challenge", "ruling"]);
  expect(table.rival.send("challenge")).toBe("not-your-move");
  expect(table.guesser.send("guess", { card: 0 })).toBe("not-your-move");
  expect(table.play("cover own, own").game.guesses).toBe(1);
});

test("guessers get their own time after a spymaster who forgot to press done", () => {
  const timer = { clue: 30, guess: 120, firstClue: 0, enforce: true };
  const table = startGame({ mode: "shared", spoken: true, timer }).play("wait 149");
  expect(table.game).toMatchObject({ team: "red", phase: "guess" });
  expect(table.play("wait 1").game).toMatchObject({ team: "blue", phase: "clue" });
});

test("a typed clue still meets the referee", () => {
  const table = sofa();
  expect(table.giver.send("clue", { word: table.game.cards[0].word })).toBe("clue-refused");
});

test("a clue for a computer alone must be typed", () => {
  const table = startGame({ spoken: true });
  table.host.must("add-computer", { seat: "red-operative" });
  expect(table.giver.view.you.spoken).toBe(true);
  table.guesser.must("sit", { seat: null });
  expect(table.giver.view.you.spoken).toBeUndefined();
  expect(table.giver.send("clue", { number: 1 })).toBe("clue-refused");
});

test("a computer is not asked to guess at a clue that it cannot have heard", async () => {
  const table = startGame({ spoken: true });
  table.host.must("add-computer", { seat: "red-operative" });
  expect(await table.think()).toBe(false);
});

test.each(["deal-seats", "start"])("%s never hands the shared tablet a key", (type) => {
  const table = sofa().play("assassin");
  table.host.must(type, { rotate: true });
  expect(table.at["shared-operative"].view.you.seat).toBe("shared-operative");
});
