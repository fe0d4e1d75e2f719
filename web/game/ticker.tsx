import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ChatLine } from "../../worker/protocol/messages.ts";
import type { GameView } from "../../worker/protocol/view.ts";
import { recall, remember } from "../device/storage.ts";
import { t } from "../locales/index.ts";
import { Remark } from "./log.tsx";
import type { PendingMove } from "./pending-move.ts";
import { holdUp, reminder } from "./situation.ts";
import { useTable } from "./table.ts";
import { useNews } from "./use-news.ts";

/** A line of help for something that this device has never done. It lasts as long as the need. */
function useFirstHelp(need: "clue" | "guess" | "stop" | null): string {
  const lesson = need && !recall("taught")?.includes(need) ? need : null;
  useEffect(() => {
    if (lesson) return () => remember("taught", [...(recall("taught") ?? []), lesson]);
  }, [lesson]);
  return lesson ? t.firstTime[lesson] : "";
}

interface Props {
  game: GameView;
  task?: PendingMove["task"];
  keyHidden?: boolean;
  /** Replaces the help for a clue that is typed. */
  clueHint?: string;
  /** The last line that arrived in the chat, where the chat itself is out of sight. */
  line?: ChatLine;
}

/** One line: what has just happened or, after that, how things stand. */
export function Ticker({ game, task = null, keyHidden, clueHint, line }: Props): JSX.Element {
  const table = useTable();
  const held = keyHidden && task === "cover" ? t.coverNeedsKey : holdUp(game, table);
  const news = useNews(game, held, line);
  const need = table.you?.can.includes("stop") ? "stop" : task === "cover" ? null : task;
  const hint = task === "clue" && clueHint;
  const help = useFirstHelp(hint ? null : need);
  const said = news?.said && <Remark entry={news.said} game={game} people={table.room.people} />;
  const helps = help && !held && (!news || news.kind === "hit");
  return (
    <p class="ticker" aria-live="polite">
      {(helps || said) && news?.text && <span class="unseen">{news.text}. </span>}
      <span data-kind={helps ? "help" : news?.kind}>
        {said || (helps ? help : (news?.text ?? (held || hint || reminder(game, task))))}
      </span>
    </p>
  );
}
