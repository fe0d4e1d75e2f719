import { expect, test } from "vitest";
import { startGame } from "../support/memory-table.ts";

const SEATS = {
  classic: ["red-operative", "blue-spymaster"],
  shared: ["shared-operative", "blue-spymaster"],
  "one-team": ["red-operative", "red-spymaster"],
  "two-keys": ["blue-side", "red-side"],
};

function played(script, mode = "classic") {
  const table = startGame({ mode }).play(script);
  const [asker, judge] = SEATS[mode].map((seat) => table.at[seat]);
  return { table, asker, judge };
}

test.each([
  ["classic", "own"],
  ["classic", "rival"],
  ["shared", "bystander"],
  ["one-team", "rival"],
  ["two-keys", "agent"],
  ["two-keys", "bystander"],
])("in %s, taking back a card of kind %s restores all but the log", (mode, kind) => {
  const { table, asker, judge } = played("clue 2", mode);
  const { step: _step, log: _log, ...before } = table.game;
  const card = table.card(kind);
  asker.must("guess", { card });
  asker.must("ask-undo");
  expect(table.game.undo).toEqual({ by: asker.id, card, declined: false, judges: [judge.id] });
  expect(asker.send("answer-undo", { allow: true })).toBe("not-your-move");
  judge.must("answer-undo", { allow: true });
  const { step: _after, log, ...after } = table.game;
  expect(after).toEqual(before);
  expect(log.map((entry) => entry.type)).toEqual(["clue", "guess", "undo"]);
});

test.each([
  ["with no guess", "clue", "no-undo"],
  ["after stopping", "clue, own, stop", "no-undo"],
  ["after the next clue", "miss, clue", "no-undo"],
  ["once the key has been shown", "clue, assassin", "no-game"],
  ["for the other team's guess", "miss x2", "not-your-move"],
])("there is no take-back %s", (_, script, code) => {
  expect(played(script).asker.send("ask-undo")).toBe(code);
});

test("once a turn at most", () => {
  const { table, asker, judge } = played("miss");
  asker.must("ask-undo");
  judge.must("answer-undo", { allow: true });
  table.play("bystander");
  expect(asker.send("ask-undo")).toBe("no-undo");
  table.play("miss x2");
  expect(asker.send("ask-undo")).toBe("ack");
});

test("a request blocks nothing and lapses on the next move", () => {
  const { table, asker, judge } = played("clue 3, own");
  asker.must("ask-undo");
  const late = judge.command("answer-undo", { allow: true });
  expect(table.play("own").game.undo).toBeUndefined();
  expect(judge.write(late).code).toBe("stale");
  expect(judge.send("answer-undo", { allow: true })).toBe("no-undo");
});

test("a refusal is final for that guess", () => {
  const { table, asker, judge } = played("miss");
  asker.must("ask-undo");
  judge.must("answer-undo", { allow: false });
  expect(table.game).toMatchObject({ team: "blue", undo: { declined: true } });
  expect(asker.send("ask-undo")).toBe("no-undo");
});

test("the team's own spymaster decides only when the rival is a computer", () => {
  const { table, asker, judge } = played("clue 2, own");
  asker.must("ask-undo");
  expect(table.giver.send("answer-undo", { allow: true })).toBe("not-your-move");
  judge.must("sit", { seat: null });
  table.host.must("add-computer", { seat: "blue-spymaster" });
  expect(table.giver.send("answer-undo", { allow: true })).toBe("ack");
});

test("with no other person holding a key there is nobody to ask", () => {
  const { table, asker, judge } = played("clue, agent", "two-keys");
  judge.must("sit", { seat: null });
  table.host.must("add-computer", { seat: "red-side" });
  expect(asker.send("ask-undo")).toBe("no-undo");
});
