/** The shape of each stored row. A row that fails its check is reported and left untouched. */
import * as v from "valibot";
import { MODE_IDS } from "../game/modes/index.ts";
import { SEATS } from "../game/seats.ts";
import { BOARD_SIZE, TEAMS } from "../game/types.ts";
import { between, SettingsSchema } from "../protocol/settings-schema.ts";

const number = v.number();
const string = v.string();
const flag = v.boolean();
const team = v.picklist(TEAMS);
const seat = v.nullable(v.picklist(SEATS));
const identity = v.picklist([...TEAMS, "agent", "bystander", "assassin"]);
const card = between(0, BOARD_SIZE - 1);
const tally = v.record(string, number);
const budget = v.object({ until: number, spent: number, by: tally });

const deal = v.object({
  mode: v.picklist(MODE_IDS),
  language: SettingsSchema.entries.language,
  words: v.pipe(v.array(string), v.length(BOARD_SIZE)),
  keys: v.pipe(v.array(v.pipe(v.array(identity), v.length(BOARD_SIZE))), v.minLength(1)),
  starter: v.nullable(team),
});

const facts = v.array(
  v.variant("type", [
    v.object({ type: v.literal("guess"), team, card, result: identity, covers: flag }),
    v.object({ type: v.literal("turn"), team: v.nullable(team), phase: string }),
    v.object({ type: v.literal("clue"), team, word: v.nullable(string), marks: v.array(card) }),
    v.object({ type: v.literal("cover"), card, result: identity }),
    v.object({ type: v.literal("end"), outcome: v.object({ reason: string }) }),
    v.object({
      type: v.picklist(["stop", "timeout", "challenge", "ruling", "admission", "undo", "unknown"]),
    }),
  ]),
);

export const ROW_SCHEMAS = {
  room: v.object({
    activeAt: number,
    settings: SettingsSchema,
    customWords: number,
    people: v.array(
      v.object({
        id: number,
        name: string,
        hash: v.nullable(string),
        seat,
        led: number,
        done: v.array(string),
      }),
    ),
    nextId: number,
    departures: v.array(
      v.object({ hash: string, id: number, name: string, why: string, at: number }),
    ),
    host: v.nullable(number),
    locked: flag,
    score: v.object({ red: number, blue: number, won: number, lost: number }),
    games: number,
    match: v.nullable(
      v.object({
        deal,
        facts,
        seen: tally,
        clock: v.nullable(v.object({ total: number, left: number, since: v.nullable(number) })),
        held: v.nullable(string),
        movedTurn: number,
      }),
    ),
    notices: v.array(v.object({ number, kind: string, name: string, seat })),
    budget,
  }),
  words: v.object({ words: v.array(string) }),
  chat: v.object({
    lines: v.array(
      v.object({ by: number, name: string, text: string, id: string, game: number, seen: number }),
    ),
    budget,
  }),
  replay: v.object({
    number,
    endedAt: number,
    deal,
    facts,
    people: v.array(v.object({ id: number, name: string, seat })),
  }),
};
