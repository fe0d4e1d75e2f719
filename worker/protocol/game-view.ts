import { modeOf } from "../game/modes/index.ts";
import type { Aside, Fact, Game } from "../game/types.ts";
import type { CardView, GameView, LogEntry } from "./view.ts";

function asideOf({ aside }: { aside?: Aside }, over: boolean): Aside | undefined {
  if (!aside) return;
  const { says, readAs, cards } = aside;
  return over ? { says, readAs, cards } : { says, readAs };
}

function logEntry(fact: Fact, next: Fact | undefined, over: boolean): LogEntry | null {
  switch (fact.type) {
    case "turn":
      // It heads the guesses that follow no clue.
      return fact.phase === "sudden" && next?.type === "guess" ? { type: "sudden" } : null;
    case "end":
      return null;
    case "clue": {
      const { type, team, word, number, by, marks, waiver } = fact;
      const aside = asideOf(fact, over);
      return over
        ? { type, team, word, number, by, marks, waiver, aside }
        : { type, team, word, number, aside };
    }
    case "guess": {
      const { type, by, card, result } = fact;
      return { type, by, card, result, aside: asideOf(fact, over) };
    }
    case "stop":
    case "unknown":
      return { ...fact, aside: asideOf(fact, over) };
    // These hold nothing private.
    case "cover":
    case "skip":
    case "timeout":
    case "challenge":
    case "ruling":
    case "admission":
    case "undo":
      return fact;
  }
}

function cardViews(game: Game): CardView[] {
  return game.cards.map(({ identity, missed }, card) => {
    const word = game.deal.words[card] ?? "";
    const view: CardView = { word };
    const translation = game.deal.translations?.[card];
    if (translation) view.translation = translation;
    if (identity) view.identity = identity;
    else if (missed.length) view.missed = missed;
    return view;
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
    traits: modeOf(game).traits,
    language: deal.language,
    faces: deal.faces,
    columns: deal.columns,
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
