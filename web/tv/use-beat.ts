import { useEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../worker/protocol/view.ts";
import { playSound } from "../device/sound.ts";
import { mayMove } from "../finale/stage.tsx";

const BEAT_MS = 1100;

/** The card of a guess that `view` has and `shown` lacks. The last of a game has the stage. */
function guessedSince({ game: before }: View, { game }: View): number | undefined {
  if (!before || !game || game.number !== before.number || game.outcome) return;
  const guess = game.log.slice(before.log.length).find((entry) => entry.type === "guess");
  return guess?.card;
}

/**
 * Keeps the view from before a guess on screen for a beat, and says which card is about to turn.
 * It then jumps to the latest view, so quick guesses never leave the TV behind.
 */
export function useBeat(view: View): { shown: View; card?: number } {
  const shown = useRef(view);
  const latest = useRef(view);
  const [, setBeats] = useState(0);
  latest.current = view;
  const card = mayMove() ? guessedSince(shown.current, view) : undefined;
  if (card === undefined) shown.current = view;
  useEffect(() => {
    if (card === undefined) return;
    playSound("beat");
    const timer = setTimeout(() => {
      shown.current = latest.current;
      setBeats((beats) => beats + 1);
    }, BEAT_MS);
    return () => clearTimeout(timer);
  }, [card]);
  return { shown: shown.current, card };
}
