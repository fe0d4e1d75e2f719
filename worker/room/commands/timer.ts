import { LIMITS } from "../../protocol/limits.ts";
import { fullClock } from "../clock.ts";
import { changeMatch, type Handlers, hostOnly, move, onlyIf, type Player } from "../handler.ts";
import { isSpoken } from "../people.ts";

/** A glass that turns while somebody weighs a card from your key tells them what you think. */
function wouldSignal({ room, game, role: { gives } }: Player): boolean {
  if (!gives || (game.team ?? gives) !== gives || game.phase === "cover") return false;
  return game.phase !== "clue" || isSpoken(room, gives);
}

export const timerHandlers: Handlers<"pause" | "resume" | "nudge"> = {
  pause: move(
    (player) => {
      const { room, match } = player;
      return hostOnly(player) ?? onlyIf(room.settings.timer && match.clock && !match.held);
    },
    (player) => changeMatch(player, { held: "host" }),
  ),

  // Any player may lift a pause that nobody asked for.
  resume: move(
    (player) => {
      const { held } = player.match;
      return onlyIf(held) ?? (held === "idle" && player.me.seat ? null : hostOnly(player));
    },
    (player) => {
      const movedTurn = Math.max(player.match.movedTurn, player.game.turn - 1);
      return changeMatch(player, { held: null, movedTurn });
    },
  ),

  nudge: move(
    (player) => {
      const { room, match, me } = player;
      if (!me.seat || room.settings.timer || match.clock) return "not-your-move";
      return wouldSignal(player) ? "straight-face" : null;
    },
    (player) => changeMatch(player, { clock: fullClock(LIMITS.nudgeMs) }),
  ),
};
