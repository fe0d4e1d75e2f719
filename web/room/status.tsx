import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PersonId } from "../../worker/game/types.ts";
import type { Notice } from "../../worker/protocol/view.ts";
import { recall, remember } from "../device/storage.ts";
import { Explanation } from "../locales/explain.tsx";
import { t } from "../locales/index.ts";
import { lazy } from "../ui/lazy.tsx";
import { clearToast, toast } from "../ui/toast.tsx";
import { useRoom } from "./room-context.tsx";

const Floaters = lazy(async () => (await import("./reactions.tsx")).Floaters, "people");

function sentenceOf({ kind, name, seat, from, by = "" }: Notice, me?: PersonId): string {
  if (kind === "back") return t.isBack(name, by);
  if (me && from === me) return kind === "host" ? t.lostHosting(name) : t.lostSeat(name);
  return kind === "host" ? t.nowHost(name) : t.nowSeated(name, seat ? t.seats[seat] : t.watching);
}

/** Announces changes of host, of seats in play and of the lock. */
function useNotices(): void {
  const { code, room, you, isHost } = useRoom();
  const last = useRef(room);
  useEffect(clearToast, []);
  useEffect(() => {
    const { notices, locked } = last.current;
    last.current = room;
    const seen = notices.at(-1)?.number ?? 0;
    // What was taken from somebody while they were away is told on their return, if it still holds.
    const missed = ({ kind, from, number }: Notice): boolean =>
      !!you &&
      from === you.id &&
      !(kind === "host" ? isHost : you.seat) &&
      number > (recall("told")?.[code] ?? 0);
    const news = room.notices.filter((notice) => notice.number > seen || missed(notice));
    const loss = news.findLast(missed);
    if (loss) remember("told", { ...recall("told"), [code]: loss.number });
    const sentences = news.map((notice) => sentenceOf(notice, you?.id));
    if (room.locked !== locked) sentences.push(room.locked ? t.nowLocked : t.nowOpen);
    if (sentences.length) toast(sentences.join(" · "));
  }, [room]);
}

/** Shows the state of the connection, the room's notices and people's reactions. */
export function Status(): JSX.Element {
  const { status, problem, reaction } = useRoom().connection.state.value;
  useNotices();
  return (
    <>
      <div class="status" role="status">
        {status !== "open" && (
          <p>
            {problem && problem.code !== "offline" ? (
              <Explanation problem={problem} />
            ) : (
              t.reconnecting
            )}
          </p>
        )}
      </div>
      {reaction && <Floaters />}
    </>
  );
}
