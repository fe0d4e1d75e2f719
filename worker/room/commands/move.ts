/** What all the commands that are played at a step of a game have in common. */
import { type Role, roleOf } from "../../game/seats.ts";
import type { Fact } from "../../game/types.ts";
import type { Command, CommandType } from "../../protocol/commands.ts";
import type { Refusal, RefusalCode } from "../../protocol/refusals.ts";
import { advance } from "../advance.ts";
import type { Change, Context, Handler, Standing } from "../handler.ts";
import { type Live, liveGame } from "../match.ts";
import type { Match } from "../types.ts";

export type Table = Standing & Live & { role: Role };

export function tableOf({ room, presence, me }: Standing): Table | null {
  const live = liveGame(room);
  return live && { room, presence, me, match: live.match, game: live.game, role: roleOf(me.seat) };
}

/** A handler that needs a game in play. `run` may answer with the facts to add. */
export function move<T extends CommandType>(
  guard: (table: Table) => RefusalCode | null,
  run: (table: Table & Context, command: Command<T>) => Fact[] | Change | Refusal,
): Handler<T> {
  return {
    // A view asks every guard for every viewer, so it brings the table with it.
    guard(standing: Standing | Table) {
      const table = "game" in standing ? standing : tableOf(standing);
      return table ? guard(table) : "no-game";
    },
    run(context, command) {
      const table = tableOf(context);
      if (!table) return { code: "no-game" };
      const result = run({ ...context, ...table }, command);
      return Array.isArray(result) ? advance(context, table, result) : result;
    },
  };
}

export const onlyIf = (allowed: unknown): RefusalCode | null => (allowed ? null : "not-your-move");

export function changeMatch({ room, match }: Table, change: Partial<Match>): Change {
  return { room: { ...room, match: { ...match, ...change } } };
}
