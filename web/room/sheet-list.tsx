/** Every sheet by name. The menu, the chat and the teams come with this file, the rest after it. */
import type { JSX } from "preact";
import { Log } from "../game/log.tsx";
import { t } from "../locales/index.ts";
import { lazy } from "../ui/lazy.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { Chat } from "./chat.tsx";
import { Menu } from "./menu-sheet.tsx";
import { useRoom } from "./room-context.tsx";
import { Seats } from "./seats.tsx";
import { closeSheet } from "./sheets.tsx";
import { TakeOver } from "./take-over.tsx";

const SHEETS = {
  chat: (): JSX.Element => (
    <Sheet title={t.chat} onClose={closeSheet}>
      <Chat />
    </Sheet>
  ),
  table(): JSX.Element {
    const { game } = useRoom();
    return (
      <Sheet title={t.table} onClose={closeSheet}>
        <TakeOver />
        <Seats />
        <h3>{t.log}</h3>
        {game && <Log game={game} />}
      </Sheet>
    );
  },
  menu: Menu,
  help: lazy(async () => (await import("./help-sheet.tsx")).Help, "help", "example"),
  settings: lazy(async () => (await import("./settings-sheet.tsx")).Settings, "settings"),
  words: lazy(async () => (await import("./words-sheet.tsx")).Words, "words", "decks"),
  people: lazy(async () => (await import("./people-sheet.tsx")).People, "menu"),
  invite: lazy(async () => (await import("./invite-sheet.tsx")).InviteSheet, "menu"),
  transfer: lazy(async () => (await import("./transfer-sheet.tsx")).Transfer, "menu"),
  replace: lazy(async () => (await import("./replace-sheet.tsx")).Replace, "replace", "menu"),
  games: lazy(async () => (await import("./games-sheet.tsx")).Games, "replay"),
  standings: lazy(async () => (await import("./standings-sheet.tsx")).StandingsSheet, "standings"),
  figure: lazy(async () => (await import("./figure-sheet.tsx")).FigureSheet, "people"),
  name: lazy(async () => (await import("./name-sheet.tsx")).NameSheet, "memory"),
  claim: lazy(async () => (await import("./claims.tsx")).ClaimSheet, "memory"),
  remind: lazy(async () => (await import("./remind.tsx")).RemindSheet, "memory"),
  review: lazy(async () => (await import("./games-sheet.tsx")).Review, "replay"),
};

export type SheetName = keyof typeof SHEETS;

export function NamedSheet({ name }: { name: SheetName }): JSX.Element {
  const Named = SHEETS[name];
  return <Named />;
}
