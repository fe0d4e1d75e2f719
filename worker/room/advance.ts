import { spokenClue, timeOut } from "../game/moves.ts";
import type { Fact, Game, Outcome, Random } from "../game/types.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Replay } from "../protocol/messages.ts";
import type { Score } from "../protocol/view.ts";
import { clockFor, isIdle, settleClock, turnDeadline } from "./clock.ts";
import type { World, Writes } from "./handler.ts";
import { addFacts, gameOf, type Live, liveGame } from "./match.ts";
import { isComputer, isSpoken } from "./people.ts";
import type { Match, Person, Room } from "./types.ts";

/** The most facts that one move adds, and one more for an ending. */
const LONGEST_MOVE = 4;

function scored(score: Score, { winner, reason }: Outcome): Score {
  if (reason === "ended" || reason === "too-long") return score;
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
  { room, now, me }: World & { me?: Person },
  { match: old, game: before }: Live,
  facts: Fact[],
): Writes & { room: Room } {
  let match = addFacts(old, facts);
  if (!gameOf(match).outcome && match.facts.length + LONGEST_MOVE > LIMITS.facts) {
    match = addFacts(match, [{ type: "end", outcome: { winner: null, reason: "too-long" } }]);
  }
  const game = gameOf(match);
  if (game.turn !== before.turn || game.phase !== before.phase) {
    match = { ...match, clock: clockFor(game, room.settings.timer) };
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
  return {
    room: { ...room, match, score: scored(room.score, game.outcome) },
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

/** What time and presence alone do to a room, or null if nothing. */
export function passTime(world: World): (Writes & { room: Room }) | null {
  const { presence, now, random } = world;
  const room = settleClock(world.room, presence, now);
  const live = liveGame(room);
  if (live && (turnDeadline(room) ?? Infinity) <= now) {
    const writes = advance({ ...world, room }, live, runOut(room, live.game, random));
    return { ...writes, room: settleClock(writes.room, presence, now) };
  }
  return room === world.room ? null : { room };
}
