import fc from "fast-check";
import { expect, test } from "vitest";
import { COMMAND_SCHEMAS } from "../../worker/protocol/commands.ts";
import { parseFrame } from "../../worker/protocol/parse.ts";
import { startGame } from "../support/memory-table.ts";

const parse = (message) => parseFrame(JSON.stringify(message), 4096);
const guess = { type: "guess", id: "a", game: 1, step: 2, card: 3 };

test("unknown fields are dropped, and defaults filled in", () => {
  expect(parse({ ...guess, code: "x", by: 7 })).toEqual(guess);
  expect(parse({ ...guess, type: "clue" })).toMatchObject({ word: null, marks: [], honour: false });
});

test.each([
  { card: 25 },
  { card: -1 },
  { card: 1.5 },
  { card: "3" },
  { step: undefined },
  { type: "constructor" },
  { type: "settings", settings: { lenguage: "es" } },
  { type: "settings", settings: { timer: { clue: 4, guess: 60, firstClue: 0, enforce: true } } },
])("%j is refused under its id", (change) => {
  expect(parse({ ...guess, ...change })).toEqual({ code: "bad-message", id: "a" });
});

test.each([
  ["{", "bad-message"],
  ["null", "bad-message"],
  ['{"type":"leave"}', "bad-message"],
  [new ArrayBuffer(2), "bad-message"],
  ['{"type":"hello","protocol":1,"secret":"short"}', "bad-message"],
  ['{"type":"hello","protocol":2,"secret":7}', "protocol"],
  [" ".repeat(4097), "too-large"],
])("frame %# is refused", (frame, code) => {
  expect(parseFrame(frame, 4096)).toEqual({ code });
});

/** What a game's first moment can say to any command, well formed or not. */
const ANSWERS = [
  ...["ack", "bad-message", "host-present", "in-play", "no-undo", "not-host", "not-your-move"],
  ...["straight-face", "unknown-person"],
];

test("every command gets an answer of its own, whatever its fields hold", () => {
  const names = Object.values(COMMAND_SCHEMAS).flatMap(({ entries }) => Object.keys(entries));
  const value = fc.oneof(
    fc.nat(6),
    fc.boolean(),
    fc.constant("red-operative"),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const fields = fc.record(Object.fromEntries(names.map((name) => [name, value])));
  const type = fc.constantFrom(...Object.keys(COMMAND_SCHEMAS).filter((each) => each !== "leave"));
  const answered = fc.property(
    type,
    fields,
    fc.constantFrom("host", "giver"),
    (type, body, who) => {
      const sender = startGame()[who];
      const { game: _game, step: _step, ...rest } = body;
      const command = sender.command(type, rest);
      const answer = sender.write(command);
      expect(answer.id).toBe(command.id);
      expect(ANSWERS).toContain(answer.code ?? answer.type);
    },
  );
  fc.assert(answered, { seed: 1, numRuns: 100 });
});
