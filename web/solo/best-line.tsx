import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRoom } from "../room/room-context.tsx";
import { bestText, keepBest, roleIn, soloTexts } from "./best.ts";
import "../styles/solo.css";

/** Under a finished solo game. */
export function BestLine(): JSX.Element | null {
  const { code, view } = useRoom();
  const name = `${code} ${view.room.games}`;
  const [best] = useState(() => keepBest(view, name));
  if (!best) return null;
  const isNew = best.game === name;
  return (
    <p class="best" data-new={isNew}>
      {soloTexts()[isNew ? "newBest" : "best"](bestText(roleIn(view), best))}
    </p>
  );
}
