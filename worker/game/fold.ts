import type { Card, Deal, Fact, Game } from "./types.ts";

const NO_CLUE = { clue: null, guesses: 0, challenge: "none", unknown: false } as const;

function dealt(deal: Deal): Game {
  return {
    deal,
    step: 0,
    turn: 0,
    team: deal.starter,
    phase: "clue",
    turnsLeft: null,
    cards: deal.words.map(() => ({ identity: null, missed: [] })),
    ...NO_CLUE,
    penalty: false,
    reclued: false,
    beforeGuess: null,
    undoneTurn: 0,
    outcome: null,
  };
}

function changeCard(game: Game, index: number, change: (card: Card) => Card): Card[] {
  return game.cards.map((card, at) => (at === index ? change(card) : card));
}

/** Applies one fact. It consults no rule, so a change of rules cannot alter a stored game. */
export function apply(game: Game, fact: Fact): Game {
  const next: Game = { ...game, step: game.step + 1, beforeGuess: null };
  switch (fact.type) {
    case "turn":
      return {
        ...next,
        ...NO_CLUE,
        // The absent rival's move belongs to the turn that it follows.
        turn: fact.phase === "cover" ? game.turn : game.turn + 1,
        team: fact.team,
        phase: fact.phase,
        turnsLeft: fact.turnsLeft ?? null,
        penalty: fact.penalty ?? false,
        reclued: false,
        beforeGuess: game.beforeGuess,
      };
    case "clue": {
      const { type: _type, team, by: _by, ...clue } = fact;
      return { ...next, team, phase: "guess", clue, penalty: false };
    }
    case "guess":
      return {
        ...next,
        guesses: game.guesses + 1,
        beforeGuess: { game: { ...game, beforeGuess: null }, team: fact.team },
        cards: changeCard(game, fact.card, ({ missed }) =>
          fact.covers
            ? { identity: fact.result, missed: [] }
            : { identity: null, missed: [...missed, fact.team] },
        ),
      };
    case "cover":
      return {
        ...next,
        penalty: false,
        cards: changeCard(game, fact.card, () => ({ identity: fact.result, missed: [] })),
      };
    case "skip":
      return { ...next, penalty: false };
    case "stop":
    case "timeout":
      return next;
    case "challenge":
      return { ...next, challenge: "open" };
    case "ruling":
      return { ...next, challenge: "settled" };
    case "admission":
      return { ...next, challenge: "settled", turnsLeft: fact.turnsLeft };
    case "undo": {
      const before = game.beforeGuess?.game ?? game;
      return { ...before, step: next.step, undoneTurn: before.turn };
    }
    case "unknown":
      // A mere remark is no move: it must not spoil a human teammate's guess.
      return fact.again
        ? { ...next, ...NO_CLUE, phase: "clue", reclued: true }
        : { ...game, unknown: true };
    case "end":
      return { ...next, phase: "over", challenge: "none", penalty: false, outcome: fact.outcome };
  }
}

export function fold(deal: Deal, facts: readonly Fact[]): Game {
  return facts.reduce(apply, dealt(deal));
}
