/**
 * A room's state, as it is stored. These schemas owe nothing to the wire's, which are strict: a
 * field that they do not know is kept, and a new field needs only a default.
 */
import * as v from "valibot";
import { MODE_IDS } from "../game/modes/index.ts";
import { SEATS } from "../game/seats.ts";
import { MANNERS, SAYINGS, TEAMS } from "../game/types.ts";
import type { Judgement } from "../game/verdict.ts";
import { COUNTS } from "../protocol/standings.ts";

/** Keeps unknown fields, but leaves them out of the type, so that a misspelt one is an error. */
const record = v.looseObject as unknown as typeof v.object;

const number = v.number();
const text = v.string();
const flag = v.boolean();
const index = v.pipe(number, v.integer(), v.minValue(0));
const team = v.picklist(TEAMS);
const seat = v.nullable(v.picklist(SEATS));
const identity = v.picklist([...TEAMS, "agent", "bystander", "assassin"]);
const by = number;

const SettingsSchema = record({
  mode: v.picklist(MODE_IDS),
  language: text,
  decks: v.array(text),
  words: v.picklist(["deck", "custom", "mixed"]),
  board: v.optional(v.picklist(["5x5", "5x4"]), "5x5"),
  rules: record({
    phrases: flag,
    properNames: v.picklist(["none", "one", "several"]),
    acronyms: flag,
    homophones: flag,
    rhymes: flag,
    expert: flag,
  }),
  timer: v.nullable(record({ clue: number, guess: number, firstClue: number, enforce: flag })),
  spoken: flag,
  turns: v.picklist([9, 10, 11]),
  solo: v.optional(flag),
});

const DealSchema = v.pipe(
  record({
    mode: v.picklist(MODE_IDS),
    language: text,
    faces: v.optional(v.picklist(["words", "pictures"]), "words"),
    columns: v.optional(index, 5),
    words: v.array(text),
    translations: v.optional(v.array(text)),
    keys: v.pipe(v.array(v.array(identity)), v.minLength(1)),
    starter: v.nullable(team),
  }),
  v.check(({ words, keys }) => keys.every((key) => key.length === words.length)),
);

const aside = v.optional(
  record({
    // What a later release has it say must not make the room unreadable.
    says: v.fallback(v.optional(v.picklist(SAYINGS)), undefined),
    readAs: v.optional(text),
    cards: v.optional(v.array(index)),
  }),
);

const clue = {
  word: v.nullable(text),
  number: v.nullable(v.union([number, v.literal("unlimited")])),
  marks: v.array(index),
  waiver: v.optional(v.picklist(["rival", "honour"])),
};

const fact = <Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Fields, undefined> =>
  record({ type: v.literal(type), ...fields });

const FactSchema = v.variant("type", [
  fact("guess", { team, by, card: index, result: identity, covers: flag, aside }),
  fact("turn", {
    team: v.nullable(team),
    phase: v.picklist(["clue", "guess", "cover", "sudden", "over"]),
    turnsLeft: v.optional(number),
    penalty: v.optional(v.literal(true)),
  }),
  fact("clue", { team, by: v.nullable(by), limit: v.nullable(number), ...clue, aside }),
  fact("cover", { team, by: v.nullable(by), card: index, result: identity }),
  fact("skip", { by }),
  fact("stop", { by, aside }),
  fact("timeout", {}),
  fact("challenge", { by }),
  fact("ruling", { by, upheld: flag }),
  fact("admission", { by, turnsLeft: number }),
  fact("undo", { by }),
  fact("unknown", { by, again: flag, aside }),
  fact("end", {
    outcome: record({
      winner: v.nullable(v.picklist([...TEAMS, "all"])),
      reason: v.picklist(["agents", "assassin", "rival-agents", "miss", "ended", "too-long"]),
      score: v.optional(number),
    }),
  }),
]);

const ClockSchema = record({
  total: number,
  /** In milliseconds as of `since`, which is null while the clock is stopped. */
  left: number,
  since: v.nullable(number),
  /** What this turn has left of its time for questions, and the stop that one is causing. */
  spare: v.optional(number),
  stop: v.optional(record({ until: number, secret: flag })),
  /** The part of `left` that only the spymasters know of. */
  unseen: v.optional(number),
});

/** One game and what surrounds it. Only `facts` move the step. */
const MatchSchema = record({
  deal: DealSchema,
  facts: v.array(FactSchema),
  /** Who has seen a key, with one bit for each key. */
  seen: v.array(record({ id: number, keys: number })),
  clock: v.nullable(ClockSchema),
  held: v.nullable(v.picklist(["host", "idle"])),
  /** The latest turn in which a person moved. */
  movedTurn: number,
  /** These two requests lapse on the next move. */
  consult: v.optional(
    record({
      ...clue,
      word: text,
      by,
      judgement: v.custom<Judgement>((value) => v.is(record({ verdict: text }), value)),
      denied: flag,
      withdrawn: v.optional(flag),
      /** Other words that were denied. */
      earlier: v.optional(v.array(text)),
    }),
  ),
  undo: v.optional(record({ by, declined: flag })),
  /** Who sat where as it ended. */
  seated: v.optional(v.array(record({ id: number, seat }))),
});

const PersonSchema = record({
  id: number,
  name: text,
  /** The hash of the browser's secret. A computer player has none. */
  hash: v.nullable(text),
  figure: v.optional(index),
  manner: v.optional(v.picklist(MANNERS)),
  seat,
  /** The latest game that they began as spymaster. */
  led: number,
  /** How many more games they have begun as spymaster than the player with fewest. */
  keysHad: v.optional(number),
  /** Their colour in the latest games, newest first: `r`, `b` or `-`. */
  sides: v.optional(text),
  optedOut: v.optional(flag),
  claim: v.optional(record({ person: number, declined: flag })),
  /** They have no seat by choice, so a deal leaves them out. */
  watches: v.optional(flag),
  /** The room chose their seat, in a deal, a rotation or a change of mode. */
  placed: v.optional(flag),
  /** Ids of their latest accepted commands. */
  done: v.array(text),
  /** When they last joined, sent a command that was saved, or were here for a deal. */
  activeAt: v.optional(number, 0),
  transfer: v.optional(record({ hash: text, until: number })),
});

/** Rows written on one UTC day: in all, and those charged to each guest and each network. */
const shares = v.array(record({ id: number, rows: number }));
const BudgetSchema = record({ until: number, spent: number, people: shares, networks: shares });

export const RoomSchema = record({
  // First, here and in `newRoom`: a deal and its facts only grow, so a move leaves the start of the
  // row as it was, and SQLite need not write that page again.
  match: v.nullable(MatchSchema),
  name: v.optional(text),
  activeAt: number,
  settings: SettingsSchema,
  customWords: number,
  list: v.optional(record({ name: text, checksum: number })),
  chatOff: v.optional(flag),
  people: v.array(PersonSchema),
  nextId: number,
  /** Secrets that no longer open a seat, kept to tell their browsers why. */
  departures: v.array(
    record({
      hash: text,
      id: number,
      name: text,
      why: v.picklist(["left", "removed", "moved"]),
      at: number,
    }),
  ),
  host: v.nullable(number),
  /** When the host was last here. Sockets keep this while there are any; the last one leaves it. */
  hostSeen: v.optional(number),
  locked: flag,
  score: record({ red: number, blue: number, won: number, lost: number }),
  /** The wins of the teams of the latest game, since they were last shuffled. */
  series: v.optional(record({ red: number, blue: number })),
  /** Changes of id that the ledger has yet to follow. */
  merged: v.optional(v.array(record({ from: number, to: number })), []),
  /** Games dealt so far, which is also the number of the latest. */
  games: number,
  notices: v.array(
    record({
      number,
      kind: v.picklist(["seat", "host", "back"]),
      name: text,
      seat,
      from: v.optional(number),
      by: v.optional(text),
    }),
  ),
  budget: BudgetSchema,
});

const period = v.nullable(
  record({
    from: number,
    to: number,
    games: number,
    people: v.array(record({ id: number, name: text, ...v.entriesFromList(COUNTS, number) })),
    bests: v.array(
      record({
        mode: v.picklist(MODE_IDS),
        cards: number,
        score: v.optional(number),
        turns: v.optional(number),
        names: v.array(text),
        endedAt: number,
      }),
    ),
  }),
);

/** The standings after the game numbered `through`. */
const LedgerSchema = record({ through: number, season: number, night: period, all: period });

/** What earlier games leave: the words that they used, and the standings. */
export const PastSchema = record({ words: v.array(text), ledger: v.optional(LedgerSchema) });

export const ListSchema = record({
  words: v.array(text),
  translations: v.optional(v.array(text), []),
});

export const ChatSchema = record({
  lines: v.array(
    record({
      by,
      name: text,
      team: v.nullable(team),
      text,
      /** The id of the command that sent it. */
      id: text,
      game: number,
      /** The keys that its author had seen. While that game is in play, so must its readers. */
      seen: number,
    }),
  ),
  budget: BudgetSchema,
});

export const ReplaySchema = record({
  number,
  endedAt: number,
  deal: DealSchema,
  facts: v.array(FactSchema),
  people: v.array(record({ id: number, name: text, seat, computer: v.optional(v.literal(true)) })),
});

export type Room = v.InferOutput<typeof RoomSchema>;
export type Person = Room["people"][number];
export type Departure = Room["departures"][number];
export type Budget = Room["budget"];
export type Match = v.InferOutput<typeof MatchSchema>;
export type Clock = NonNullable<Match["clock"]>;
export type Ledger = v.InferOutput<typeof LedgerSchema>;
export type Past = v.InferOutput<typeof PastSchema>;
export type Chat = v.InferOutput<typeof ChatSchema>;
export type StoredLine = Chat["lines"][number];
