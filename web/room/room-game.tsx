import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useWide } from "../device/viewport.ts";
import { Play } from "../game/play.tsx";
import { t } from "../locales/index.ts";
import { Signal, useSignal } from "../signal.ts";
import { Button } from "../ui/button.tsx";
import { GiveUp, lazy } from "../ui/lazy.tsx";
import { Chat } from "./chat.tsx";
import { ChatButton } from "./chat-button.tsx";
import { RoomAsks } from "./room-asks.tsx";
import { useRoom } from "./room-context.tsx";
import { Seats } from "./seats.tsx";
import { closeSheet, openSheet, opens } from "./sheets.tsx";
import { TakeOver } from "./take-over.tsx";

const Ending = lazy(async () => (await import("./ending.tsx")).Ending, "finale", "setup");
const RemindButton = lazy(async () => (await import("./remind.tsx")).RemindButton, "memory");

const Tray = lazy(async () => (await import("./reactions.tsx")).ReactionTray, "people");

/** It outlasts the game, whose bar is made anew at each deal. */
const trayOpen = new Signal(false);

function ReactButton(): JSX.Element {
  const open = useSignal(trayOpen);
  const close = (): void => trayOpen.set(false);
  return (
    <GiveUp.Provider value={close}>
      <Button kind="bare react" icon="smile" label={t.react} onPress={() => trayOpen.set(true)} />
      {open && <Tray onClose={close} />}
    </GiveUp.Provider>
  );
}

/** On a narrow screen, the teams and the chat are a tap away. */
function SheetButtons({ solo }: { solo?: boolean }): JSX.Element {
  return (
    <>
      <Button kind="bare" icon="people" label={t.table} onPress={opens("table")} />
      {!solo && <ChatButton />}
    </>
  );
}

/** The game, with the room's own things around it. */
export function RoomGame(): JSX.Element {
  const { code, view, send, now, you, game, connection } = useRoom();
  const { solo } = view.room;
  const wide = useWide();
  // Whoever has just been seated, or dealt a game, wants to see the board.
  useEffect(() => {
    if (openSheet.value === "table") closeSheet();
  }, [you?.seat, game?.number]);
  // Opening a game does not pay for its ending, which comes at the first sign of play.
  const opening = useRef(view);
  useEffect(() => {
    if (view !== opening.current) Ending.preload();
  }, [view]);
  return (
    <Play
      view={view}
      send={send}
      now={now}
      title={view.room.name ?? code}
      lastLine={connection.state.value.said}
      buttons={
        <>
          {!view.room.chatOff && !solo && <ReactButton />}
          {wide ? (
            <Button kind="bare code" onPress={opens("invite")}>{`${t.room} ${code}`}</Button>
          ) : (
            <SheetButtons solo={solo} />
          )}
          <Button kind="bare" icon="menu" label={t.menu} onPress={opens("menu")} />
        </>
      }
      asks={<RoomAsks />}
      tools={you?.seat && game?.awaited?.seat && <RemindButton />}
      seatless={
        <Button kind="main" onPress={opens("table")}>
          {t.takeSeat}
        </Button>
      }
      ending={<Ending />}
      teams={
        <section class="teams" aria-label={t.players} tabIndex={-1}>
          <h2>{t.players}</h2>
          <TakeOver />
          <Seats />
        </section>
      }
      chat={
        !solo && (
          <section>
            <h2>{t.chat}</h2>
            <Chat />
          </section>
        )
      }
    />
  );
}
