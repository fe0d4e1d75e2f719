/** The sand timer. It is stored as a deadline, so nothing has to tick. */
import { modeOf } from "../game/modes/index.ts";
import type { Game } from "../game/types.ts";
import type { TimerSettings } from "../protocol/settings.ts";
import type { ClockView } from "../protocol/view.ts";
import { type Live, liveGame } from "./match.ts";
import { isComputer } from "./people.ts";
import type { Clock, Presence, Room } from "./types.ts";

/** Whoever comes back to a clock that ran out with nobody there gets this long at least. */
const GRACE_MS = 10_000;

export const fullClock = (total: number): Clock => ({ total, left: total, since: null });

export function clockFor(game: Game, timer: TimerSettings | null): Clock | null {
  if (!timer || game.phase === "over" || game.phase === "sudden") return null;
  if (game.phase === "guess") return fullClock(timer.guess * 1000);
  const first = game.turn === 1 && game.phase === "clue";
  return fullClock((timer.clue + (first ? timer.firstClue : 0)) * 1000);
}

/** Two full rounds have gone by since a person last moved. */
export function isIdle({ match, game }: Live): boolean {
  const mode = modeOf(game);
  const turnsInRound = mode.contest || mode.countsTurns ? 2 : 1;
  return game.turn - 1 - match.movedTurn >= 2 * turnsInRound;
}

/** Starts or stops the clock as the room now requires. Returns the same room if it is right. */
export function settleClock(room: Room, presence: Presence, now: number): Room {
  const live = liveGame(room);
  const clock = live?.match.clock;
  if (!live || !clock) return room;
  const { match, game } = live;
  const attended = room.people.some(
    (person) => person.seat && !isComputer(person) && presence.connected.has(person.id),
  );
  const runs = attended && !match.held && game.challenge !== "open";
  if (runs === (clock.since !== null)) return room;
  if (clock.since === null)
    return { ...room, match: { ...match, clock: { ...clock, since: now } } };
  const left = clock.left - (now - clock.since);
  // A glass that only warns and is already empty has nothing to pause.
  if (left <= 0 && !room.settings.timer?.enforce) return room;
  const kept = left > 0 ? left : Math.min(clock.total, GRACE_MS);
  return { ...room, match: { ...match, clock: { total: clock.total, left: kept, since: null } } };
}

/** When the turn will end by itself, if it will. */
export function turnDeadline(room: Room): number | null {
  const clock = room.settings.timer?.enforce ? liveGame(room)?.match.clock : null;
  return clock && clock.since !== null ? clock.since + clock.left : null;
}

export function clockView(room: Room, { match, game }: Live): ClockView | undefined {
  if (!match.clock) return undefined;
  const { total, left, since } = match.clock;
  const nudge = !room.settings.timer;
  if (since !== null) return { total, nudge, endsAt: since + left };
  const paused = match.held ?? (game.challenge === "open" ? "challenge" : "empty");
  return { total, nudge, left, paused };
}
