import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Log } from "../game/log.tsx";
import { t } from "../i18n/index.ts";
import { useRoom } from "../net/room-context.ts";
import { Chat } from "../parts/chat.tsx";
import { lazy } from "../parts/lazy.tsx";
import { Seats } from "../parts/seats.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { useSignal } from "../signal.ts";
import { closeSheet, openSheet, type SheetName } from "./open.ts";

const SHEETS: Record<SheetName, () => JSX.Element | null> = {
  chat: () => (
    <Sheet title={t.chat} onClose={closeSheet}>
      <Chat />
    </Sheet>
  ),
  table() {
    const { game } = useRoom();
    return (
      <Sheet title={t.table} onClose={closeSheet}>
        <Seats />
        <h3>{t.log}</h3>
        {game && <Log game={game} />}
      </Sheet>
    );
  },
  menu: onDemand(async () => (await import("./menu.tsx")).Menu),
  help: onDemand(async () => (await import("./help.tsx")).Help),
  settings: onDemand(async () => (await import("./settings.tsx")).Settings),
  words: onDemand(async () => (await import("./words.tsx")).Words),
  people: onDemand(async () => (await import("./people.tsx")).People),
  invite: onDemand(async () => (await import("./invite.tsx")).InviteSheet),
  transfer: onDemand(async () => (await import("./transfer.tsx")).Transfer),
  games: onDemand(async () => (await import("./games.tsx")).Games),
  review: onDemand(async () => (await import("./games.tsx")).Review),
};

function onDemand(load: () => Promise<() => JSX.Element | null>): () => JSX.Element {
  const Loaded = lazy<object>(load);
  return () => <Loaded />;
}

export function Sheets(): JSX.Element | null {
  const name = useSignal(openSheet);
  useEffect(() => closeSheet, []);
  const Open = name && SHEETS[name];
  return Open && <Open />;
}
