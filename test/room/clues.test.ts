import { describe, expect, test } from "vitest";
import { HOUSE_PRESETS } from "../../worker/game/house-rules.ts";
import { FINE, SUSPECT, startGame } from "../support/memory-table.ts";

const suspect = { word: SUSPECT, number: 2 };
const { strict, anything } = HOUSE_PRESETS;

test.each([
  ["an empty clue", {}, { word: " \u200b" }, "clue-refused"],
  ["no word", {}, { word: null }, "clue-refused"],
  ["no number", {}, { number: null }, "number-needed"],
  ["41 letters", {}, { word: "z".repeat(41) }, "clue-too-long"],
  ["two words", {}, { word: "wuzzle wozzle" }, "clue-refused"],
  ["two words where anything goes", anything, { word: "wuzzle wozzle" }, "ack"],
  ["a dotted acronym", {}, suspect, "clue-suspect"],
  ["a dotted acronym where anything goes", anything, suspect, "ack"],
  ["0 under strict rules", strict, { number: 0 }, "expert-off"],
  ["unlimited under strict rules", strict, { number: "unlimited" }, "expert-off"],
  ["10", {}, { number: 10 }, "bad-message"],
])("%s", (_, rules, fields, answer) => {
  expect(startGame({ rules }).giver.send("clue", { word: FINE, number: 1, ...fields })).toBe(
    answer,
  );
});

test("a clue shows as it was spelt, with its ñ and accents", () => {
  const table = startGame();
  table.giver.must("clue", { word: " N\u0303andu\u0301 ", number: 1 });
  expect(table.game.clue).toEqual({ word: "Ñandú", number: 1 });
});

test("a word is refused while it is visible, and is a clue once covered", () => {
  const table = startGame();
  const word = table.game.cards[table.card("bystander")].word;
  const clue = { word: word.toLowerCase(), number: 1 };
  expect(table.giver.write(table.giver.command("clue", clue))).toMatchObject({
    code: "clue-refused",
    judgement: { reason: "visible", card: word },
  });
  expect(table.play("miss").giver.send("clue", clue)).toBe("ack");
});

test("marks are the giver's until the game ends", () => {
  const table = startGame();
  table.giver.must("clue", { word: FINE, number: 2, marks: [3, 7, 3] });
  expect(table.giver.view.you.marks).toEqual([3, 7]);
  expect(table.rival.frames.join()).not.toContain("marks");
  expect(table.play("assassin").game.log[0].marks).toEqual([3, 7]);
});

describe("a suspect clue", () => {
  test("is valid, and beyond challenge, once the rival allows it", () => {
    const table = startGame();
    table.giver.must("consult", suspect);
    expect(table.rival.view.you.consult).toMatchObject({ ...suspect, denied: false });
    table.hibernate();
    table.rival.must("answer-consult", { word: SUSPECT, allow: true });
    expect(table.game).toMatchObject({ clue: suspect, guessesLeft: 3 });
    expect(table.rival.send("challenge")).toBe("not-your-move");
  });

  test("costs nothing when denied, and operatives are sent nothing at all", () => {
    const table = startGame();
    const heard = () => [table.guesser, table.host, table.tv].map((each) => each.frames.length);
    const before = heard();
    table.giver.must("consult", suspect);
    table.rival.must("answer-consult", { word: SUSPECT, allow: false });
    expect(table.giver.view.you.consult.denied).toBe(true);
    expect(heard()).toEqual(before);
    expect(table.play("clue").giver.view.you.consult).toBeUndefined();
  });

  test("cannot be allowed by its giver, nor by an answer about another word", () => {
    const { giver, rival } = startGame();
    giver.must("consult", suspect);
    expect(giver.send("answer-consult", { word: SUSPECT, allow: true })).toBe("not-your-move");
    giver.must("consult", { word: "Z.Q.X.", number: 1 });
    expect(rival.send("answer-consult", { word: SUSPECT, allow: true })).toBe("stale");
  });

  test("goes on the giver's honour only while the rival is away", () => {
    const { giver, rival } = startGame();
    expect(giver.send("clue", { ...suspect, honour: true })).toBe("clue-suspect");
    giver.must("consult", suspect);
    rival.disconnect();
    expect(giver.send("consult", suspect)).toBe("no-rival");
    expect(giver.send("clue", suspect)).toBe("clue-suspect");
    expect(giver.send("clue", { ...suspect, honour: true })).toBe("ack");
  });

  test.each([SUSPECT, SUSPECT.toLowerCase()])("stays denied as %s if the rival goes", (word) => {
    const { giver, rival } = startGame();
    giver.must("consult", suspect);
    rival.must("answer-consult", { word: SUSPECT, allow: false });
    rival.disconnect();
    expect(giver.send("clue", { word, number: 1, honour: true })).toBe("clue-suspect");
  });

  test.each(["one-team", "two-keys"])("has no rival to ask in %s", (mode) => {
    const { giver } = startGame({ mode });
    expect(giver.send("consult", suspect)).toBe("no-rival");
    expect(giver.send("clue", { ...suspect, honour: true })).toBe("ack");
  });
});
