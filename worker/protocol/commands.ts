/** Everything that a client may send. Browsers import only the types. */
import * as v from "valibot";
import { SEATS } from "../game/seats.ts";
import { BOARD_SIZE } from "../game/types.ts";
import { LIMITS } from "./limits.ts";
import { between, SettingsPatchSchema } from "./settings-schema.ts";

const count = between(0, Number.MAX_SAFE_INTEGER);
const card = between(0, BOARD_SIZE - 1);
const cards = v.pipe(v.array(card), v.maxLength(BOARD_SIZE));
const seat = v.picklist(SEATS);
const secret = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

export const IdSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(LIMITS.commandId));

export const HelloSchema = v.object({
  type: v.literal("hello"),
  protocol: v.number(),
  /** With no secret, the socket is a TV. */
  secret: v.optional(secret),
  name: v.optional(v.string()),
  transfer: v.optional(secret),
  again: v.optional(v.boolean()),
});
export type Hello = v.InferOutput<typeof HelloSchema>;

/** The game and step that the player was looking at. */
const at = { game: count, step: count };

const clue = {
  word: v.nullish(v.string(), null),
  number: v.nullish(v.union([between(0, 9), v.literal("unlimited")]), null),
  marks: v.optional(cards, []),
};

export const COMMAND_SCHEMAS = {
  rename: v.object({ name: v.string() }),
  sit: v.object({ seat: v.nullable(seat) }),
  leave: v.object({}),
  transfer: v.object({ token: secret }),
  chat: v.object({ text: v.string() }),
  check: v.object({}),
  point: v.object({ game: count, turn: count, cards }),

  assign: v.object({ person: count, seat: v.nullable(seat) }),
  "deal-seats": v.object({}),
  "add-computer": v.object({ seat }),
  remove: v.object({ person: count }),
  "hand-seat": v.object({ from: count, to: count }),
  lock: v.object({ locked: v.boolean() }),
  "make-host": v.object({ person: count }),
  "take-over": v.object({}),

  settings: v.object({ settings: SettingsPatchSchema }),
  words: v.object({ words: v.array(v.string()), use: v.picklist(["custom", "mixed"]) }),
  start: v.object({ game: count, rotate: v.optional(v.boolean(), false) }),
  "end-game": v.object({ game: count }),
  lobby: v.object({ game: count }),
  pause: v.object({ game: count }),
  resume: v.object({ game: count }),

  clue: v.object({ ...at, ...clue, honour: v.optional(v.boolean(), false) }),
  guess: v.object({ ...at, card }),
  stop: v.object(at),
  cover: v.object({ ...at, card }),
  unknown: v.object(at),
  consult: v.object({ ...at, ...clue }),
  "answer-consult": v.object({ ...at, word: v.string(), allow: v.boolean() }),
  challenge: v.object(at),
  withdraw: v.object(at),
  concede: v.object(at),
  rule: v.object({ ...at, upheld: v.boolean() }),
  admit: v.object(at),
  "ask-undo": v.object(at),
  "answer-undo": v.object({ ...at, allow: v.boolean() }),
  nudge: v.object(at),
};

type Schemas = typeof COMMAND_SCHEMAS;
export type CommandType = keyof Schemas;

/** A command as it is written, before it gets an id. */
export type Draft<T extends CommandType = CommandType> = {
  [K in T]: { type: K } & v.InferInput<Schemas[K]>;
}[T];

/** A command that has been checked, with its defaults filled in. */
export type Command<T extends CommandType = CommandType> = {
  [K in T]: { type: K; id: string } & v.InferOutput<Schemas[K]>;
}[T];
