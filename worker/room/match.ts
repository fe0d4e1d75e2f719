import { apply, fold } from "../game/fold.ts";
import type { Fact, Game, PersonId } from "../game/types.ts";
import type { Match, Room } from "./stored.ts";

const folded = new WeakMap<readonly Fact[], Game>();

export function gameOf(match: Match): Game {
  const known = folded.get(match.facts);
  if (known) return known;
  const game = fold(match.deal, match.facts);
  folded.set(match.facts, game);
  return game;
}

export function addFacts(match: Match, added: readonly Fact[]): Match {
  const facts = [...match.facts, ...added];
  folded.set(facts, added.reduce(apply, gameOf(match)));
  return { ...match, facts, consult: undefined, undo: undefined };
}

export interface Live {
  match: Match;
  game: Game;
}

/** The game in play, if there is one. */
export function liveGame({ match }: Room): Live | null {
  const game = match && gameOf(match);
  return match && game && !game.outcome ? { match, game } : null;
}

/** The keys of the game in play that this person has seen, a bit for each. */
export function seenBy(room: Room, id: PersonId | null): number {
  return id === null ? 0 : (liveGame(room)?.match.seen.find((each) => each.id === id)?.keys ?? 0);
}

/** The straight-face rule: a signal reaches only those who have seen all that its sender has. */
export function mayHear(listenerSeen: number, senderSeen: number): boolean {
  return (senderSeen & ~listenerSeen) === 0;
}
