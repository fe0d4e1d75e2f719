import { modeOf } from "../game/modes/index.ts";
import type { Fact, Game } from "../game/types.ts";
import type { CardView, GameView, LogEntry } from "./view.ts";

function logEntry(fact: Fact, next: Fact | undefined, over: boolean): LogEntry | null {
  switch (fact.type) {
    case "turn":
      // It heads the guesses that follow no clue.
      return fact.phase === "sudden" && next?.type === "guess" ? { type: "sudden" } : null;
    case "end":
      return null;
    case "clue": {
      const { type, team, word, number, marks, waiver } = fact;
      return over ? { type, team, word, number, marks, waiver } : { type, team, word, number };
    }
    case "guess":
      return { type: "guess", by: fact.by, card: fact.card, result: fact.result };
    // These hold nothing private.
    case "cover":
    case "stop":
    case "timeout":
    case "challenge":
    case "ruling":
    case "admission":
    case "undo":
    case "unknown":
      return fact;
  }
}

function cardViews(game: Game): CardView[] {
  return game.cards.map(({ identity, missed }, card) => {
    const word = game.deal.words[card] ?? "";
    if (identity) return { word, identity };
    return missed.length ? { word, missed } : { word };
  });
}

/** The game as everybody may see it. Replays use it too. */
export function gameView(number: number, game: Game, facts: readonly Fact[]): GameView {
  const { deal, clue, outcome } = game;
  const { left, done } = modeOf(game).tally(game);
  return {
    number,
    step: game.step,
    mode: deal.mode,
    language: deal.language,
    starter: deal.starter,
    turn: game.turn,
    team: game.team,
    phase: game.phase,
    left,
    done,
    cards: cardViews(game),
    clue: clue && { word: clue.word, number: clue.number },
    guesses: game.guesses,
    guessesLeft: clue?.limit ? clue.limit - game.guesses : null,
    log: facts
      .map((fact, at) => logEntry(fact, facts[at + 1], outcome !== null))
      .filter((entry) => entry !== null),
    turnsLeft: game.turnsLeft ?? undefined,
    challenged: game.challenge === "open" || undefined,
    penalty: game.penalty || undefined,
    outcome: outcome ?? undefined,
    keys: outcome ? deal.keys : undefined,
  };
}
