import { coverAny, spokenClue, timeOut } from "../game/moves.ts";
import { type Fact, type Game, isCutShort, type Outcome, type Random } from "../game/types.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Replay } from "../protocol/messages.ts";
import { isRefusal } from "../protocol/refusals.ts";
import type { Score } from "../protocol/view.ts";
import { charge, NOBODY, roomAllowance } from "./budget.ts";
import { clockFor, isIdle, settleClock, spareOf, turnDeadline } from "./clock.ts";
import type { World, Writes } from "./handler.ts";
import { addFacts, gameOf, type Live, liveGame } from "./match.ts";
import { isComputer, isSolo, isSpoken } from "./people.ts";
import type { Match, Person, Room } from "./stored.ts";

/** The most facts that one move adds, and one more for an ending. */
const LONGEST_MOVE = 4;

/** What time costs when it changes a room: the room's row, and perhaps the alarm's. */
const TIME_ROWS = 2;

function scored(score: Score, outcome: Outcome): Score {
  if (isCutShort(outcome)) return score;
  const { winner } = outcome;
  const column = winner === "all" ? "won" : (winner ?? "lost");
  return { ...score, [column]: score[column] + 1 };
}

function replayOf(room: Room, { deal, facts }: Match, endedAt: number): Replay {
  const people = room.people
    .filter((person) => person.seat || facts.some((fact) => "by" in fact && fact.by === person.id))
    .map((person) => ({
      id: person.id,
      name: person.name,
      seat: person.seat,
      computer: isComputer(person) || undefined,
    }));
  return { number: room.games, endedAt, deal, facts, people };
}

/** Adds a move's facts to the game, and does what follows: the clock, the score, the replay. */
export function advance(
  { room, now, random, me }: World & { me?: Person },
  { match: old, game: before }: Live,
  facts: Fact[],
): Writes & { room: Room } {
  let match = addFacts(old, facts);
  const chore = isSolo(room) && coverAny(gameOf(match), random);
  if (chore) match = addFacts(match, chore);
  if (!gameOf(match).outcome && match.facts.length + LONGEST_MOVE > LIMITS.facts) {
    match = addFacts(match, [{ type: "end", outcome: { winner: null, reason: "too-long" } }]);
  }
  const game = gameOf(match);
  if (game.turn !== before.turn || game.phase !== before.phase) {
    const clock = clockFor(game, room.settings.timer);
    const spare = old.clock && game.turn === before.turn ? spareOf(old.clock, now) : undefined;
    match = { ...match, clock: clock && { ...clock, spare } };
  }
  if (me && !isComputer(me)) {
    // A take-back can return to an earlier turn.
    const movedTurn = Math.min(before.turn, game.turn);
    match = { ...match, movedTurn, held: match.held === "host" ? "host" : null };
  } else if (!me && isIdle({ match, game })) {
    match = { ...match, held: "idle" };
  }
  // A pause shows on the clock. With no clock it would stop computer players for no visible reason.
  if (!match.clock) match = { ...match, held: null };
  if (!game.outcome) return { room: { ...room, match } };
  match = { ...match, seated: room.people.flatMap(({ id, seat }) => (seat ? { id, seat } : [])) };
  const { winner } = game.outcome;
  const { series: wins } = room;
  const series =
    wins && winner && winner !== "all" ? { ...wins, [winner]: wins[winner] + 1 } : wins;
  return {
    room: { ...room, match, score: scored(room.score, game.outcome), series },
    replay: replayOf(room, match, now),
  };
}

/** A clue may have been said aloud and never entered, so its guessers still get their time. */
function runOut(room: Room, game: Game, random: Random): Fact[] {
  const { phase, team } = game;
  return phase === "clue" && team && isSpoken(room, team)
    ? [spokenClue(game, team)]
    : timeOut(game, random);
}

/** Ends an overdue turn, or stops or starts the clock as players come and go. Null if neither. */
export function passTime(world: World): (Writes & { room: Room }) | null {
  const { presence, now, random, rates } = world;
  if (!world.room.match?.clock) return null;
  let writes: Writes & { room: Room } = { room: settleClock(world.room, presence, now) };
  const live = liveGame(writes.room);
  if (live && (turnDeadline(writes.room) ?? Infinity) <= now) {
    writes = advance({ ...world, ...writes }, live, runOut(writes.room, live.game, random));
  }
  if (writes.room === world.room) return null;
  // Only a restart can be brought about again and again, by a player who keeps reconnecting.
  const urgency = world.room.match.clock.since === null ? "optional" : "bounded";
  const cost = { rows: TIME_ROWS, urgency, network: NOBODY } as const;
  const room = charge(settleClock(writes.room, presence, now), cost, roomAllowance(rates), now);
  return isRefusal(room) ? null : { ...writes, room };
}
