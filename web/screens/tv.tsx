import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { GameView } from "../../worker/protocol/view.ts";
import { useWakeLock } from "../device/wake-lock.ts";
import { Asks } from "../game/asks.tsx";
import { Board } from "../game/board.tsx";
import { Entry } from "../game/log.tsx";
import { Prompt, tintOf } from "../game/prompt.tsx";
import { Tally } from "../game/tally.tsx";
import { useCues } from "../game/use-cues.ts";
import { t } from "../i18n/index.ts";
import { obstacle } from "../lobby/lobby.tsx";
import { Connection } from "../net/connection.ts";
import { hereOf, RoomContext, useRoom } from "../net/room-context.ts";
import { Qr } from "../parts/qr.tsx";
import { Seats } from "../parts/seats.tsx";
import { Status } from "../parts/status.tsx";
import { linkTo } from "../route.ts";
import { useSignal } from "../signal.ts";
import { Waiting } from "./door.tsx";
import { Problem } from "./problem.tsx";
import "../styles/tv.css";

function TvLobby(): JSX.Element {
  const here = useRoom();
  const { code, room } = here;
  const [mode, line] = t.modes[room.settings.mode];
  return (
    <main class="tv tv-lobby">
      <div class="paper">
        <h1>Santo y Seña</h1>
        <Qr link={linkTo(code)} />
        <p>
          {location.host}/<b class="stamp">{code}</b>
        </p>
      </div>
      <div class="stack">
        <h2>{mode}</h2>
        <p>{line}</p>
        <Seats most={8} />
        <p role="status">{obstacle(here)}</p>
      </div>
    </main>
  );
}

function TvGame({ game }: { game: GameView }): JSX.Element {
  const { code, room, pointers } = useRoom();
  useCues(game);
  return (
    <main class={`tv tv-game ${tintOf(game)}`}>
      <Prompt game={game} />
      <Tally game={game} />
      <Board game={game} keys={game.keys ?? []} pointers={pointers} people={room.people} />
      <div class="tv-side">
        <Asks game={game} />
        <Seats most={3} />
        <div class="log">
          <div>
            {game.log.slice(-12).map((entry) => (
              <Entry key={game.log.indexOf(entry)} entry={entry} game={game} />
            ))}
          </div>
        </div>
        <p class="score">{`${location.host}/${code}`}</p>
      </div>
    </main>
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
  return (
    <RoomContext.Provider value={hereOf(code, connection, view)}>
      {view.game ? <TvGame key={view.game.number} game={view.game} /> : <TvLobby />}
      <Status />
    </RoomContext.Provider>
  );
}
