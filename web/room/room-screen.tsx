import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { lazy } from "../ui/lazy.tsx";
import { useRoom } from "./room-context.tsx";

const Lobby = lazy(async () => (await import("./lobby.tsx")).Lobby, "setup");
const RoomGame = lazy(async () => (await import("./room-game-entry.ts")).RoomGame);

/** Fetches the screen that is likely while the socket opens. After a refresh, it is the last one. */
export function preloadRoom(shown: "board" | "lobby" | undefined = history.state?.shown): void {
  if (shown) (shown === "board" ? RoomGame : Lobby).preload();
}

/** The lobby or the board. Opening a room fetches only the one that it is in. */
export function RoomScreen(): JSX.Element {
  const { room, game } = useRoom();
  const shown = game ? "board" : "lobby";
  const opening = useRef(room);
  useEffect(() => history.replaceState({ ...history.state, shown }, ""), [shown]);
  // Any change in a lobby may lead to a game, and the end of a game to the lobby.
  useEffect(() => {
    if (room === opening.current) return;
    if (!game) RoomGame.preload();
    else if (game.outcome) Lobby.preload();
  }, [room, game]);
  return game ? <RoomGame /> : <Lobby />;
}
