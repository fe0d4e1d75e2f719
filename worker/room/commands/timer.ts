import { LIMITS } from "../../protocol/limits.ts";
import { fullClock } from "../clock.ts";
import { type Handlers, hostOnly } from "../handler.ts";
import { changeMatch, move, onlyIf } from "./move.ts";

export const timerHandlers: Handlers<"pause" | "resume" | "nudge"> = {
  pause: move(
    (table) => {
      const { room, match } = table;
      return hostOnly(table) ?? onlyIf(room.settings.timer && match.clock && !match.held);
    },
    (table) => changeMatch(table, { held: "host" }),
  ),

  // Any player may lift a pause that nobody asked for.
  resume: move(
    (table) => {
      const { held } = table.match;
      return onlyIf(held) ?? (held === "idle" && table.me.seat ? null : hostOnly(table));
    },
    (table) => {
      const movedTurn = Math.max(table.match.movedTurn, table.game.turn - 1);
      return changeMatch(table, { held: null, movedTurn });
    },
  ),

  nudge: move(
    ({ room, match, me }) => onlyIf(me.seat && !room.settings.timer && !match.clock),
    (table) => changeMatch(table, { clock: fullClock(LIMITS.nudgeMs) }),
  ),
};
