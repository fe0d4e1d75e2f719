import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { View } from "../../worker/protocol/view.ts";
import { forgetRoom, secretFor } from "../device/rooms.ts";
import { recall } from "../device/storage.ts";
import { showProblem } from "../locales/explain.tsx";
import { t } from "../locales/index.ts";
import { Connection, handedOver } from "../net/connection.ts";
import { RoomProvider } from "../room/room-context.tsx";
import { preloadRoom, RoomScreen } from "../room/room-screen.tsx";
import { Sheets } from "../room/sheets.tsx";
import { Status } from "../room/status.tsx";
import { setTitle } from "../route.ts";
import { useSignal } from "../signal.ts";
import { lazy } from "../ui/lazy.tsx";
import { NameScreen, Waiting } from "./name-screen.tsx";

const Problem = lazy(async () => (await import("./problem.tsx")).Problem, "problem", "refusals");

const MoveHere = lazy(async () => (await import("./move-here.tsx")).MoveHere, "problem");

/**
 * The token of a move between devices travels in the fragment, which no server sees. It stays
 * there until the move is settled, so that it survives a retry or a reload.
 */
const spendLink = (code: string): void => history.replaceState(history.state, "", `/${code}`);

const Claims = lazy(async () => (await import("../room/claims.tsx")).Claims, "memory");

/** Somebody says "That's me", or this player has been given a number and may want to. */
const mayClaim = ({ room, you }: View): boolean =>
  room.people.some(({ id, name, claim }) => claim || (id === you?.id && / \d+$/.test(name)));

/** The room is sure to ask this visitor's name, so the page asks without waiting for it to. */
const isStranger = (code: string): boolean =>
  !recall("name") &&
  !location.hash.includes("move=") &&
  !recall("rooms")?.some((room) => room.code === code && room.at);

/** `again` is set once the visitor has chosen to come in, perhaps after leaving. */
function enter(code: string, again?: boolean, ask = true): Connection {
  const ready = handedOver.get(code);
  if (ready && handedOver.delete(code)) return ready;
  let transfer = /move=([0-9a-f]{32})/.exec(location.hash)?.[1];
  if (!transfer) spendLink(code);
  preloadRoom();
  return new Connection(code, {
    hello: () => ({
      secret: secretFor(code),
      name: recall("name") ?? undefined,
      figure: recall("figure") ?? undefined,
      transfer,
      ask: transfer ? ask : undefined,
      again,
      wait: isStranger(code) || undefined,
    }),
    welcomed() {
      spendLink(code);
      transfer = again = undefined;
      secretFor(code, Date.now());
    },
    turnedAway: (problem) => problem.code === "device-in-use" || spendLink(code),
    warned: (problem) => showProblem(problem),
  });
}

export function Room({ code }: { code: string }): JSX.Element {
  const [connection, setConnection] = useState(() => enter(code));
  const { view, status, problem } = useSignal(connection.state);
  const [asking, setAsking] = useState(() => isStranger(code));
  const retry = (): void => setConnection(enter(code, true));
  useEffect(() => () => connection.close(), [connection]);
  useEffect(() => {
    if (problem?.code === "unknown-room") forgetRoom(code);
    if (problem?.code === "name-needed") preloadRoom(problem.playing ? "board" : "lobby");
    if (!view?.game || status === "closed") setTitle(code);
  }, [problem, code, view?.game, status]);
  useEffect(() => {
    // A link from another device, opened in a tab that has this room, changes only the fragment.
    const reenter = (): void => setConnection(enter(code));
    addEventListener("hashchange", reenter);
    return () => {
      removeEventListener("hashchange", reenter);
      setTitle();
    };
  }, [code]);

  const nameless = problem?.code.startsWith("name-");
  if (status === "closed" ? nameless : asking && !view && (nameless || !problem)) {
    const named = (): void => {
      setAsking(false);
      if (status === "closed") retry();
      else connection.greet();
    };
    return <NameScreen code={code} roomName={problem?.roomName} onEnter={named} />;
  }
  if (problem?.code === "device-in-use") {
    const move = (): void => setConnection(enter(code, true, false));
    const stay = (): void => {
      spendLink(code);
      retry();
    };
    return <MoveHere names={problem.names ?? []} onMove={move} onStay={stay} />;
  }
  if (problem && !nameless && (status === "closed" || !view))
    return <Problem problem={problem} onRetry={retry} />;
  if (!view) return <Waiting>{t.connecting}</Waiting>;
  return (
    <RoomProvider code={code} connection={connection} view={view}>
      <RoomScreen />
      <Sheets />
      <Status />
      {mayClaim(view) && <Claims />}
    </RoomProvider>
  );
}
