import { useEffect, useRef } from "preact/hooks";
import { type GameView, isCalled } from "../../worker/protocol/view.ts";
import { playSound } from "../device/sound.ts";
import { recall } from "../device/storage.ts";
import type { Cue } from "../device/tones.ts";
import { t } from "../locales/index.ts";
import { onDemand } from "../net/on-demand.ts";
import { setTitle } from "../route.ts";
import { useTable } from "./table.ts";

/** The ending has sounds of its own, timed to its stage. */
function cueFor(before: GameView, { outcome, log }: GameView): Cue | null {
  const entry = !outcome && log.length > before.log.length ? log.at(-1) : null;
  if (entry?.type === "clue") return "clue";
  if (entry?.type !== "guess") return null;
  return entry.result === before.team || entry.result === "agent" ? "hit" : "miss";
}

/** Sounds, the tab's title, a buzz and perhaps a notification when it is your move. */
export function useCues(game: GameView, title?: string): void {
  const { you } = useTable();
  const called = isCalled(you);
  const last = useRef({ game, called });
  useEffect(() => {
    if (!called || !document.hidden || !recall("notify")) return;
    onDemand(() => import("../device/notify.ts"))
      .then(({ notify }) => notify(t.yourTurn, title))
      .catch(() => {});
  }, [called]);
  useEffect(() => {
    const nowCalled = called && !last.current.called;
    const cue = cueFor(last.current.game, game) ?? (nowCalled ? "turn" : null);
    last.current = { game, called };
    setTitle(called ? `● ${t.yourTurn}` : title);
    if (cue) playSound(cue);
    if (nowCalled) navigator.vibrate?.(120);
  });
}
