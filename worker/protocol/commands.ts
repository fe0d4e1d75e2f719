/** Everything that a client may send. Browsers import only the types. */
import * as v from "valibot";
import { SEATS } from "../game/seats.ts";
import { BOARD_SIZE, MANNERS, SAYINGS } from "../game/types.ts";
import { FIGURES } from "./figures.ts";
import { LIMITS } from "./limits.ts";
import { REACTIONS } from "./reactions.ts";
import { between, SettingsPatchSchema } from "./settings-schema.ts";

const count = between(0, Number.MAX_SAFE_INTEGER);
const card = between(0, BOARD_SIZE - 1);
const cards = v.pipe(v.array(card), v.maxLength(BOARD_SIZE));
const seat = v.picklist(SEATS);
const figure = between(0, FIGURES - 1);
const secret = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

export const IdSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(LIMITS.commandId));

export const HelloSchema = v.object({
  type: v.literal("hello"),
  protocol: v.number(),
  /** With no secret, the socket is a TV. */
  secret: v.optional(secret),
  name: v.optional(v.string()),
  /** A wish, which is never worth turning somebody away for. */
  figure: v.fallback(v.optional(figure), undefined),
  transfer: v.optional(secret),
  /** Refuse a transfer that would put somebody else off this device, so that the page can ask. */
  ask: v.optional(v.boolean()),
  again: v.optional(v.boolean()),
  /** If a name is needed, keep the socket open for a second hello. */
  wait: v.optional(v.boolean()),
});
export type Hello = v.InferOutput<typeof HelloSchema>;

export const GlanceSchema = v.pipe(v.string(), v.parseJson(), v.object({ secret }));

/** The game and step that the player was looking at. */
const at = { game: count, step: count };

/** Only a computer player's is kept. */
const aside = v.optional(
  v.object({
    says: v.optional(v.picklist(SAYINGS)),
    readAs: v.optional(v.string()),
    cards: v.optional(cards),
  }),
);
const manner = v.picklist(MANNERS);

const clue = {
  word: v.nullish(v.string(), null),
  number: v.nullish(v.union([between(0, 9), v.literal("unlimited")]), null),
  marks: v.optional(cards, []),
};

export const COMMAND_SCHEMAS = {
  rename: v.object({ name: v.string() }),
  figure: v.object({ figure }),
  sit: v.object({ seat: v.nullable(seat) }),
  leave: v.object({}),
  transfer: v.object({ token: secret }),
  chat: v.object({ text: v.string() }),
  react: v.object({ reaction: v.picklist(REACTIONS) }),
  check: v.object({}),
  "opt-out": v.object({ out: v.boolean() }),
  claim: v.object({ person: v.nullable(count) }),
  point: v.object({ game: count, turn: count, cards }),

  assign: v.object({ person: count, seat: v.nullable(seat) }),
  "deal-seats": v.object({}),
  "add-computer": v.object({ seat, manner: v.optional(manner) }),
  "set-manner": v.object({ person: count, manner }),
  remove: v.object({ person: count }),
  "hand-seat": v.object({ from: count, to: count }),
  lock: v.object({ locked: v.boolean() }),
  "allow-chat": v.object({ allowed: v.boolean() }),
  "make-host": v.object({ person: count }),
  "take-over": v.object({}),
  "answer-claim": v.object({ person: count, as: count, allow: v.boolean() }),
  "name-room": v.object({ name: v.string() }),
  "new-season": v.object({}),

  settings: v.object({ settings: SettingsPatchSchema }),
  words: v.object({
    words: v.array(v.string()),
    use: v.picklist(["custom", "mixed"]),
    translations: v.optional(v.array(v.string()), []),
    language: SettingsPatchSchema.entries.language,
    name: v.optional(v.string(), ""),
  }),
  start: v.object({
    game: count,
    rotate: v.optional(v.boolean(), false),
    shuffle: v.optional(v.boolean(), false),
  }),
  "end-game": v.object({ game: count }),
  lobby: v.object({ game: count }),
  pause: v.object({ game: count }),
  resume: v.object({ game: count }),

  clue: v.object({ ...at, ...clue, honour: v.optional(v.boolean(), false), aside }),
  guess: v.object({ ...at, card, aside }),
  stop: v.object({ ...at, aside }),
  cover: v.object({ ...at, card }),
  skip: v.object(at),
  unknown: v.object({ ...at, aside }),
  consult: v.object({ ...at, ...clue }),
  "withdraw-consult": v.object(at),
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
