import { expect, test } from "vitest";
import { RATES } from "../../worker/protocol/limits.ts";
import { startGame, Table } from "../support/memory-table.ts";

const gasp = { reaction: "gasp" };
const hearers = ({ at, host, tv }) =>
  Object.entries({ ...at, host, tv }).flatMap(([name, each]) => (each.reactions[0] ? name : []));

const KEYS = ["red-spymaster", "blue-spymaster"];

test.each([
  ["classic", "red-operative", [...KEYS, "red-operative", "blue-operative", "host", "tv"]],
  ["classic", "red-spymaster", KEYS],
  ["one-team", "red-spymaster", ["red-spymaster"]],
  ["two-keys", "blue-side", ["blue-side"]],
])("in %s, a reaction of the %s reaches %j", (mode, seat, expected) => {
  const table = startGame({ mode });
  table.at[seat].must("react", gasp);
  expect(hearers(table)).toEqual(expected);
});

test("the straight face outlasts the seat, and what it held back is never shown", () => {
  const table = startGame();
  const { giver, guesser } = table;
  giver.must("sit", { seat: null });
  giver.must("react", gasp);
  expect(giver.reactions).toEqual([{ by: giver.id, reaction: "gasp", sworn: true }]);
  table.host.must("end-game");
  giver.must("react", { reaction: "laugh" });
  expect(guesser.connect().reactions).toEqual([{ by: giver.id, reaction: "laugh" }]);
});

test("they write nothing, and each person has a limit that spares their moves", () => {
  const table = startGame({}, { rates: RATES }).play("clue");
  const { guesser, host, tv } = table;
  const rows = table.rowsWritten;
  const answers = Array.from({ length: 20 }, () => guesser.send("react", gasp));
  expect(answers.indexOf("too-fast")).toBe(RATES.reactionBurst);
  expect(tv.reactions).toHaveLength(RATES.reactionBurst);
  host.must("react", gasp);
  table.wait(1000);
  expect([guesser.send("react", gasp), guesser.send("react", gasp)]).toEqual(["ack", "too-fast"]);
  expect(table.rowsWritten).toBe(rows);
  table.play("own");
});

test("there are none with the chat off, from a TV, or in a player's own words", () => {
  const table = new Table();
  expect(table.tv.send("react", gasp)).toBe("hello-first");
  expect(table.guesser.send("react", { reaction: "top left" })).toBe("bad-message");
  table.host.must("allow-chat", { allowed: false });
  expect(table.guesser.send("react", gasp)).toBe("chat-off");
  expect(hearers(table)).toEqual([]);
});
