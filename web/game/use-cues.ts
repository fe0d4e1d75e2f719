import { useEffect, useRef } from "preact/hooks";
import { roleOf } from "../../worker/game/seats.ts";
import type { GameView, YouView } from "../../worker/protocol/view.ts";
import { playSound } from "../device/sound.ts";
import type { Cue } from "../device/tones.ts";
import { t } from "../i18n/index.ts";
import { useRoom } from "../net/room-context.ts";

const CALLS = ["clue", "guess", "cover", "answer-consult", "answer-undo", "concede"];

function cueFor(before: GameView, { outcome, log }: GameView, you: YouView | null): Cue | null {
  if (outcome) {
    const { team } = roleOf(you?.seat ?? null);
    const won = outcome.winner && (outcome.winner === "all" || !team || outcome.winner === team);
    return before.outcome ? null : won ? "win" : "lose";
  }
  const entry = log.length > before.log.length ? log.at(-1) : null;
  if (entry?.type === "clue") return "clue";
  if (entry?.type !== "guess") return null;
  return entry.result === before.team || entry.result === "agent" ? "hit" : "miss";
}

/** Sounds, the tab's title and a buzz when it is your move. */
export function useCues(game: GameView): void {
  const { you, code } = useRoom();
  const called = CALLS.some((type) => you?.can.some((each) => each === type));
  const last = useRef({ game, called });
  useEffect(() => {
    const nowCalled = called && !last.current.called;
    const cue = cueFor(last.current.game, game, you) ?? (nowCalled ? "turn" : null);
    last.current = { game, called };
    document.title = `${called ? `● ${t.yourTurn}` : code} · Santo y Seña`;
    if (cue) playSound(cue);
    if (nowCalled) navigator.vibrate?.(120);
  });
}
