import { fold } from "../../worker/game/fold.ts";
import type { Fact } from "../../worker/game/types.ts";
import { gameView } from "../../worker/protocol/game-view.ts";
import type { Replay } from "../../worker/protocol/messages.ts";
import type { GameView, LogEntry } from "../../worker/protocol/view.ts";

/** One clue and all that followed it. The first chapter is the deal; sudden death is one too. */
export interface Chapter {
  opening: Fact | undefined;
  /** The game at the chapter's end. */
  game: GameView;
  events: LogEntry[];
}

const opensChapter = (fact: Fact): boolean =>
  fact.type === "clue" || (fact.type === "turn" && fact.phase === "sudden");

export function chaptersOf({ number, deal, facts }: Replay): Chapter[] {
  const starts = [0, ...facts.flatMap((fact, index) => (opensChapter(fact) ? index : []))];
  let logged = 0;
  return starts.map((start, index) => {
    const sofar = facts.slice(0, starts[index + 1]);
    const game = gameView(number, fold(deal, sofar), sofar);
    const events = game.log
      .slice(logged)
      .filter(({ type }) => type !== "clue" && type !== "sudden");
    logged = game.log.length;
    return { opening: index ? facts[start] : undefined, game, events };
  });
}
