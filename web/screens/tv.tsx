import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { View } from "../../worker/protocol/view.ts";
import { useWakeLock } from "../device/wake-lock.ts";
import { t } from "../locales/index.ts";
import { Connection } from "../net/connection.ts";
import { RoomProvider } from "../room/room-context.tsx";
import { Status } from "../room/status.tsx";
import { useSignal } from "../signal.ts";
import { TvGame } from "../tv/game.tsx";
import { TvLobby } from "../tv/lobby.tsx";
import { useBeat } from "../tv/use-beat.ts";
import { LocalePicker } from "../ui/locale-picker.tsx";
import { Waiting } from "./name-screen.tsx";
import { Problem } from "./problem.tsx";
import "../styles/tv.css";
import "../styles/tv-game.css";
import "../styles/tv-after.css";

function Show(props: { code: string; connection: Connection; view: View }): JSX.Element {
  const { shown, card } = useBeat(props.view);
  const { game } = shown;
  return (
    <RoomProvider {...props} view={shown}>
      {game ? <TvGame key={game.number} game={game} turning={card} /> : <TvLobby />}
      <LocalePicker />
      <Status />
    </RoomProvider>
  );
}

/** A screen for everybody to look at. It has no name and no secret, so it is sent no key. */
export function Tv({ code }: { code: string }): JSX.Element {
  const connection = useMemo(() => new Connection(code, { hello: () => ({}) }), [code]);
  const { view, status, problem } = useSignal(connection.state);
  useEffect(() => () => connection.close(), [connection]);
  useWakeLock(true);
  if (problem && (status === "closed" || !view)) return <Problem problem={problem} />;
  if (!view) return <Waiting>{t.connecting}</Waiting>;
  return <Show code={code} connection={connection} view={view} />;
}
