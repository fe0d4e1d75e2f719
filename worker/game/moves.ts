/** Turns moves into facts. The caller has checked that the move is legal. */
import { identityAt } from "./board.ts";
import { apply } from "./fold.ts";
import { coverable, hasAgentsLeft } from "./legal.ts";
import { MODES, modeOf } from "./modes/index.ts";
import { shuffle } from "./shuffle.ts";
import type { Clue, Deal, Fact, Game, PersonId, Random, Team } from "./types.ts";

export function opening(deal: Deal, turns: number): Fact[] {
  const counter = MODES[deal.mode].traits.countsTurns ? { turnsLeft: turns } : {};
  return [{ type: "turn", team: deal.starter, phase: "clue", ...counter }];
}

export function giveClue(game: Game, team: Team, by: PersonId | null, clue: Clue): Fact {
  const { number } = clue;
  const capped = modeOf(game).traits.capped && typeof number === "number" && number > 0;
  return { type: "clue", team, by, ...clue, limit: capped ? number + 1 : null };
}

/** A clue that was said aloud. Play need not wait for anybody to enter it. */
export function spokenClue(game: Game, team: Team): Fact {
  return giveClue(game, team, null, { word: null, number: null, marks: [] });
}

export function guess(game: Game, team: Team, by: PersonId, card: number): Fact[] {
  if (game.phase === "clue") {
    const spoken = spokenClue(game, team);
    return [spoken, ...guess(apply(game, spoken), team, by, card)];
  }
  const mode = modeOf(game);
  const result = identityAt(game, mode.keyOf(team), card);
  const covers = mode.covers(game, card, result);
  const fact: Fact = { type: "guess", team, by, card, result, covers };
  const after = apply(game, fact);
  const outcome = mode.outcome(after, team, result);
  if (outcome) return [fact, { type: "end", outcome }];
  if (game.phase === "sudden") return [fact];
  const goesOn =
    result === mode.agentOf(team) &&
    after.guesses !== after.clue?.limit &&
    hasAgentsLeft(after, team);
  return goesOn ? [fact] : [fact, mode.nextTurn(after)];
}

/** Sudden death has no next turn, so to stop there is to lose it, as a miss would. */
export function stop(game: Game, by: PersonId): Fact[] {
  const givenUp: Fact = { type: "end", outcome: { winner: null, reason: "miss" } };
  return [{ type: "stop", by }, game.phase === "sudden" ? givenUp : modeOf(game).nextTurn(game)];
}

export function cover(game: Game, team: Team, by: PersonId | null, card: number): Fact[] {
  const mode = modeOf(game);
  const result = identityAt(game, mode.keyOf(team), card);
  const fact: Fact = { type: "cover", team, by, card, result };
  const after = apply(game, fact);
  const outcome = mode.outcome(after, team, result);
  if (outcome) return [fact, { type: "end", outcome }];
  return game.phase === "cover" ? [fact, mode.nextTurn(after)] : [fact];
}

export function settleChallenge(game: Game, by: PersonId, upheld: boolean): Fact[] {
  const ruling: Fact = { type: "ruling", by, upheld };
  return upheld ? [ruling, { ...modeOf(game).nextTurn(game), penalty: true }] : [ruling];
}

/** The count includes the turn in play, so with none to spare that turn is the one lost. */
export function admit(game: Game, by: PersonId): Fact[] {
  const turnsLeft = (game.turnsLeft ?? 1) - 1;
  const fact: Fact = { type: "admission", by, turnsLeft };
  return turnsLeft ? [fact] : [fact, modeOf(game).nextTurn(game)];
}

/** The absent rival's turn, with nobody to choose its card. Null in any other phase. */
export function coverAny(game: Game, random: Random): Fact[] | null {
  const [card] = game.phase === "cover" ? shuffle(coverable(game), random) : [];
  return game.team && card !== undefined ? cover(game, game.team, null, card) : null;
}

export function timeOut(game: Game, random: Random): Fact[] {
  return [{ type: "timeout" }, ...(coverAny(game, random) ?? [modeOf(game).nextTurn(game)])];
}
