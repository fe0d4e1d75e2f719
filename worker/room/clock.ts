/** The sand timer. It is stored as a deadline, so nothing has to tick. */
import { modeOf } from "../game/modes/index.ts";
import type { Game } from "../game/types.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { TimerSettings } from "../protocol/settings.ts";
import type { ClockView } from "../protocol/view.ts";
import type { Presence } from "./handler.ts";
import { type Live, liveGame } from "./match.ts";
import { isComputer } from "./people.ts";
import { openQuestion } from "./questions.ts";
import type { Clock, Room } from "./stored.ts";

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
  const turnsInRound = mode.traits.contest || mode.traits.countsTurns ? 2 : 1;
  return game.turn - 1 - match.movedTurn >= 2 * turnsInRound;
}

/** What is left of this turn's time for questions. */
export function spareOf({ spare = LIMITS.questionsMs, stop }: Clock, now: number): number {
  return stop ? Math.max(0, stop.until - now) : spare;
}

/**
 * A question adds all the spare time to the glass, and its end takes back what was not used. So
 * the glass starts again by itself, with no alarm and no write.
 */
function withQuestion(clock: Clock, question: "undo" | "consult" | null, now: number): Clock {
  const spare = spareOf(clock, now);
  const { stop, left, since, unseen = 0 } = clock;
  if (stop) {
    if (question) return clock;
    const hidden = stop.secret ? unseen - spare : unseen;
    return { ...clock, left: left - spare, unseen: hidden, spare, stop: undefined };
  }
  if (!question || since === null || since + left <= now) return clock;
  const secret = question === "consult";
  const hidden = secret ? unseen + spare : unseen;
  return { ...clock, left: left + spare, unseen: hidden, stop: { until: now + spare, secret } };
}

function running(clock: Clock, runs: boolean, enforced: boolean, now: number): Clock {
  if (runs === (clock.since !== null)) return clock;
  if (clock.since === null) return { ...clock, since: now };
  const left = clock.left - (now - clock.since);
  // A glass that only warns and is already empty has nothing to pause.
  if (left <= 0 && !enforced) return clock;
  return { ...clock, left: left > 0 ? left : Math.min(clock.total, GRACE_MS), since: null };
}

/** Starts or stops the clock as the room now requires. Returns the same room if it is right. */
export function settleClock(room: Room, presence: Presence, now: number): Room {
  const live = liveGame(room);
  const old = live?.match.clock;
  if (!live || !old) return room;
  const { match, game } = live;
  const attended = room.people.some(
    (person) => person.seat && !isComputer(person) && presence.connected.has(person.id),
  );
  const runs = attended && !match.held && game.challenge !== "open";
  const enforced = !!room.settings.timer?.enforce;
  const clock = runs
    ? withQuestion(
        running(old, true, enforced, now),
        openQuestion({ room, presence, game }, match),
        now,
      )
    : running(withQuestion(old, null, now), false, enforced, now);
  return clock === old ? room : { ...room, match: { ...match, clock } };
}

/** When the turn will end by itself, if it will. */
export function turnDeadline(room: Room): number | null {
  const clock = room.settings.timer?.enforce ? liveGame(room)?.match.clock : null;
  return clock && clock.since !== null ? clock.since + clock.left : null;
}

/** Time gained over a suspect clue shows only to those `inOnIt`: it would tell of the question. */
export function clockView(
  room: Room,
  { match, game }: Live,
  inOnIt = false,
): ClockView | undefined {
  if (!match.clock) return undefined;
  const { total, since, stop, unseen = 0 } = match.clock;
  const left = match.clock.left - (inOnIt ? 0 : unseen);
  const nudge = !room.settings.timer;
  if (since !== null) {
    const stoppedUntil = inOnIt || !stop?.secret ? stop?.until : undefined;
    return { total, nudge, endsAt: since + left, stoppedUntil };
  }
  const paused = match.held ?? (game.challenge === "open" ? "challenge" : "empty");
  return { total, nudge, left: Math.max(0, left), paused };
}
