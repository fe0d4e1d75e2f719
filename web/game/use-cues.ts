import { useEffect, useRef } from "preact/hooks";
import { roleOf } from "../../worker/game/seats.ts";
import type { GameView, YouView } from "../../worker/protocol/view.ts";
import { playSound } from "../device/sound.ts";
import type { Cue } from "../device/tones.ts";
import { t } from "../i18n/index.ts";
import { useRoom } from "../net/room-context.ts";

const CALLS = ["clue", "guess", "cover", "answer-consult", "answer-undo", "concede"];

/** Longer than any computer player waits. */
const STALLED_MS = 25_000;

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
  const { you, code, room, connection } = useRoom();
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

  // A deploy can drop a computer's timer and keep the sockets. A fresh hello starts it again.
  const awaited =
    !game.outcome &&
    !game.challenged &&
    room.people.some(({ computer, seat }) => {
      const { gives, guesses } = roleOf(seat);
      return (
        computer &&
        game.team &&
        (game.phase === "guess" ? guesses.includes(game.team) : gives === game.team)
      );
    });
  const stalledAt = awaited && !called ? game.step : null;
  useEffect(() => {
    const timer = stalledAt === null ? 0 : setTimeout(() => connection.greet(), STALLED_MS);
    return () => clearTimeout(timer);
  }, [stalledAt, connection]);
}
