import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameView } from "../../worker/protocol/view.ts";
import { t } from "../i18n/index.ts";
import { useRoom } from "../net/room-context.ts";
import { describe } from "./narrate.ts";

/** The latest thing that happened or was said. Screen readers hear each result from here. */
export function Ticker({ game, withChat }: { game: GameView; withChat?: boolean }): JSX.Element {
  const { room, you, chat } = useRoom();
  const line = chat.at(-1);
  const [said, setSaid] = useState<{ text: string; at: number } | null>(null);
  const logged = useRef(0);
  logged.current = game.log.length;
  useEffect(() => {
    if (line) setSaid({ text: `${line.name}: ${line.text}`, at: logged.current });
  }, [line]);

  const entry = game.log.at(-1);
  const who = entry?.type === "guess" && room.people.find(({ id }) => id === entry.by)?.name;
  let text = entry && entry.type !== "clue" ? describe(entry, game) + (who ? ` · ${who}` : "") : "";
  if (!text && game.done && you?.can.includes("guess")) text = t.otherKey;
  if (game.turn === 1 && !game.guesses && !text && game.mode === "one-team") text = t.oneTeamAim;
  if (game.undo?.declined) text = t.undoDeclined;
  if (withChat && said?.at === game.log.length) text = said.text;
  return (
    <p class="ticker" aria-live="polite">
      {text}
    </p>
  );
}
