import { useEffect, useState } from "preact/hooks";
import type { judgeClue } from "../../worker/game/referee.ts";
import type { Judgement } from "../../worker/game/verdict.ts";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { tidy } from "../../worker/protocol/text.ts";
import type { GameView } from "../../worker/protocol/view.ts";
import { useRoom } from "../net/room-context.ts";
import { reloadIfStale } from "../net/update.ts";

let judge: typeof judgeClue | undefined;

/** The referee's opinion of a clue being typed. It is fetched with the first letter. */
export function useVerdict(typed: string, game: GameView): Judgement | null {
  const { rules } = useRoom().room.settings;
  const [, setLoaded] = useState(false);
  const word = tidy(typed).slice(0, 2 * LIMITS.clue);
  const needed = word !== "";
  useEffect(() => {
    if (!needed) return;
    import("../../worker/game/referee.ts").then(({ judgeClue }) => {
      judge = judgeClue;
      setLoaded(true);
    }, reloadIfStale);
  }, [needed]);
  const visible = game.cards.filter((card) => !card.identity).map((card) => card.word);
  return needed && judge ? judge(word, visible, game.language, rules) : null;
}
