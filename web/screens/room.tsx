import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { forgetRoom, secretFor } from "../device/rooms.ts";
import { recall } from "../device/storage.ts";
import { Play } from "../game/play.tsx";
import { explain } from "../i18n/explain.ts";
import { t } from "../i18n/index.ts";
import { Lobby } from "../lobby/lobby.tsx";
import { Connection } from "../net/connection.ts";
import { hereOf, RoomContext } from "../net/room-context.ts";
import { lazy } from "../parts/lazy.tsx";
import { Status } from "../parts/status.tsx";
import { toast } from "../parts/toast.tsx";
import { Sheets } from "../sheets/index.tsx";
import { useSignal } from "../signal.ts";
import { Door, Waiting } from "./door.tsx";

const Problem = lazy(async () => (await import("./problem.tsx")).Problem);

/** `again` is set once the visitor has chosen to come in, perhaps after leaving. */
function enter(code: string, again?: boolean): Connection {
  // The token of a move between devices travels in the fragment, which no server sees.
  let transfer = /move=([0-9a-f]{32})/.exec(location.hash)?.[1];
  history.replaceState(history.state, "", `/${code}`);
  return new Connection(code, {
    hello: () => ({ secret: secretFor(code), name: recall("name") ?? undefined, transfer, again }),
    welcomed() {
      transfer = again = undefined;
      secretFor(code, Date.now());
    },
    warned: (problem) => toast(explain(problem)),
  });
}

export function Room({ code }: { code: string }): JSX.Element {
  const [connection, setConnection] = useState(() => enter(code));
  const { view, status, problem } = useSignal(connection.state);
  const retry = (): void => setConnection(enter(code, true));
  useEffect(() => () => connection.close(), [connection]);
  useEffect(() => {
    if (problem?.code === "unknown-room") forgetRoom(code);
    if (!view?.game || status === "closed") document.title = `${code} · Santo y Seña`;
  }, [problem, code, view?.game, status]);
  useEffect(() => {
    // A link from another device, opened in a tab that has this room, changes only the fragment.
    const reenter = (): void => setConnection(enter(code));
    addEventListener("hashchange", reenter);
    return () => {
      removeEventListener("hashchange", reenter);
      document.title = "Santo y Seña";
    };
  }, [code]);

  if (problem?.code.startsWith("name-")) return <Door code={code} onEnter={retry} />;
  if (problem && (status === "closed" || !view))
    return <Problem problem={problem} onRetry={retry} />;
  if (!view) return <Waiting>{t.connecting}</Waiting>;
  return (
    <RoomContext.Provider value={hereOf(code, connection, view)}>
      {view.game ? <Play key={view.game.number} game={view.game} /> : <Lobby />}
      <Sheets />
      <Status />
    </RoomContext.Provider>
  );
}
