import { useEffect, useState } from "preact/hooks";
import type { Judge } from "../../worker/game/referee/judge.ts";
import type { Language } from "../../worker/game/types.ts";
import type { Judgement } from "../../worker/game/verdict.ts";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { tidy } from "../../worker/protocol/text.ts";
import type { GameView } from "../../worker/protocol/view.ts";
import { withTexts } from "../locales/index.ts";
import { useTable } from "./table.ts";

const judges = new Map<Language | null, Judge>();

/** The referee's opinion of a clue being typed. It is fetched with the first letter. */
export function useVerdict(typed: string, game: GameView): Judgement | null {
  const { rules } = useTable().room.settings;
  const language = game.faces === "pictures" ? null : game.language;
  const [, redraw] = useState({});
  const word = tidy(typed).slice(0, 2 * LIMITS.clue);
  const needed = word !== "";
  useEffect(() => {
    if (!needed || judges.has(language)) return;
    withTexts(async () => (await import("./load-judge.ts")).loadJudge(language), "referee").then(
      (judge) => {
        judges.set(language, judge);
        redraw({});
      },
      // The room judges the clue all the same.
      () => {},
    );
  }, [needed, language]);
  const visible = game.cards.filter((card) => !card.identity).map((card) => card.word);
  return (needed && judges.get(language)?.(word, visible, rules)) || null;
}
