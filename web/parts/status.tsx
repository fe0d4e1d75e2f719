import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { explain } from "../i18n/explain.ts";
import { t } from "../i18n/index.ts";
import { useRoom } from "../net/room-context.ts";
import { toast } from "./toast.tsx";

/** Shows the state of the connection, and announces changes of host and of seats in play. */
export function Status(): JSX.Element {
  const { room, connection } = useRoom();
  const { status, problem } = connection.state.value;
  const told = useRef(room.notices.at(-1)?.number ?? 0);
  useEffect(() => {
    const news = room.notices.filter(({ number }) => number > told.current);
    told.current = news.at(-1)?.number ?? told.current;
    const sentences = news.map(({ kind, name, seat }) =>
      kind === "host" ? t.nowHost(name) : t.nowSeated(name, seat ? t.seats[seat] : t.watching),
    );
    if (news.length) toast(sentences.join(" · "));
  }, [room.notices]);
  return (
    <div class="status" role="status">
      {status !== "open" && (
        <p>{problem && problem.code !== "offline" ? explain(problem) : t.reconnecting}</p>
      )}
    </div>
  );
}
