import { useEffect, useRef, useState } from "preact/hooks";
import type { ChatLine } from "../../worker/protocol/messages.ts";
import type { GameView, LogEntry } from "../../worker/protocol/view.ts";
import { t } from "../locales/index.ts";
import { describe, type Named } from "./narrate.ts";
import { useTable } from "./table.ts";

const NEWS_MS = 10_000;

export interface News {
  text: string;
  /** The board shows a hit well enough, and a chat line may be cut short. */
  kind?: "hit" | "chat";
  /** A computer's move, whose remark is shown in place of the text. */
  said?: LogEntry;
}

const hasRemark = (entry: LogEntry): boolean =>
  "aside" in entry && !!(entry.aside?.says ?? entry.aside?.readAs);

/** Undefined if nothing has happened, and null if the prompt already tells of it. */
function newsOf(before: GameView, game: GameView, people: Named): News | null | undefined {
  if (game.undo?.declined && !before.undo?.declined) return { text: t.undoDeclined };
  // In a solo game the rival's card is covered with the move that ends the turn, which is the news.
  const [last, move] = game.log.slice(before.log.length).reverse();
  const entry = last?.type === "cover" && move && move.type !== "timeout" ? move : last;
  if (!entry) return undefined;
  const told = entry.type === "clue" ? "" : describe(entry, game, people);
  if (before.undo?.declined === false && !game.undo && entry.type !== "undo") {
    return { text: told ? `${told}. ${t.undoLapsed}` : t.undoLapsed };
  }
  // How a clue was read stays in sight while it is being guessed.
  const guesses = game.log.slice(game.log.findLastIndex(({ type }) => type !== "guess") + 1);
  const said = [entry, ...guesses].find(hasRemark);
  if (said) return { text: told, said };
  const hit = entry.type === "guess" && game.phase === "guess";
  return told ? { text: told, kind: hit ? "hit" : undefined } : null;
}

/** What has just happened while this screen was open. A new hold-up is later news than any. */
export function useNews(game: GameView, holdUp: string, line?: ChatLine): News | null {
  const { people } = useTable().room;
  const [news, setNews] = useState<News | null>(null);
  const last = useRef({ game, holdUp, line });
  useEffect(() => {
    const before = last.current;
    last.current = { game, holdUp, line };
    const latest = newsOf(before.game, game, people);
    if (holdUp && holdUp !== before.holdUp) setNews(null);
    else if (latest !== undefined) setNews(latest);
    else if (line && line !== before.line)
      setNews({ text: `${line.name}: ${line.text}`, kind: "chat" });
  }, [game, holdUp, line]);
  useEffect(() => {
    const timer = news ? setTimeout(() => setNews(null), NEWS_MS) : 0;
    return () => clearTimeout(timer);
  }, [news]);
  return news;
}
