import { remaining, uncovered } from "./board.ts";
import { modeOf } from "./modes/index.ts";
import type { Role } from "./seats.ts";
import { type Game, rivalOf, type Team } from "./types.ts";

/** The team for which this role may give a clue now. */
export function cluingTeam(game: Game, role: Role): Team | null {
  if (game.phase !== "clue") return null;
  return game.team === null || game.team === role.gives ? role.gives : null;
}

/** The team whose clue, given or still to come, this role would be guessing at. */
export function guessingTeam(game: Game, role: Role): Team | null {
  if (game.phase === "cover" || game.phase === "over") return null;
  if (game.team) return role.guesses.includes(game.team) ? game.team : null;
  return role.guesses.find((team) => hasAgentsLeft(game, team)) ?? null;
}

export function hasAgentsLeft(game: Game, team: Team): boolean {
  const mode = modeOf(game);
  return remaining(game, mode.keyOf(team), mode.agentOf(team)).length > 0;
}

export function guessable(game: Game, team: Team): number[] {
  return uncovered(game).filter((card) => !game.cards[card]?.missed.includes(team));
}

/** The cards that the spymaster on turn may cover: for the absent rival, or as a penalty. */
export function coverable(game: Game): number[] {
  if (!game.team) return [];
  if (game.phase === "cover") return remaining(game, 0, rivalOf(game.team));
  return game.penalty ? remaining(game, 0, game.team) : [];
}

export function isRivalSpymaster(game: Game, role: Role): boolean {
  return modeOf(game).traits.contest && game.team !== null && role.gives === rivalOf(game.team);
}

/** The team whose latest guess could still be taken back. */
export function undoableTeam(game: Game): Team | null {
  const last = game.beforeGuess;
  return last && last.game.turn !== game.undoneTurn ? last.team : null;
}
