import type { JSX } from "preact";
import { t } from "../i18n/index.ts";
import { type Here, useRoom } from "../net/room-context.ts";
import { Brand } from "../parts/brand.tsx";
import { Button } from "../parts/button.tsx";
import { Chat } from "../parts/chat.tsx";
import { Seats } from "../parts/seats.tsx";
import { TakeOver } from "../parts/take-over.tsx";
import { opens } from "../sheets/open.ts";
import { Invite } from "./invite.tsx";
import { Setup } from "./setup.tsx";

/** What keeps the next game from starting, if anything. */
export function obstacle({ room, you, isHost }: Here): string | null {
  if (you?.can.includes("start")) return null;
  if (room.vacant.length) return t.missing(room.vacant.map((seat) => t.seats[seat]));
  if (isHost) return t.refusals["few-words"];
  return t.waitHost(room.people.find((person) => person.id === room.host)?.name ?? "");
}

export function Lobby(): JSX.Element {
  const here = useRoom();
  const { room, you, isHost, act } = here;
  const waiting = obstacle(here);
  // Until the sofa's tablet has sat down, a deal could hand it the key.
  const needsTablet = room.settings.spoken && room.vacant.includes("shared-operative");
  return (
    <div class="lobby">
      <header class="bar">
        <Brand />
        <Button kind="bare" icon="menu" label={t.menu} onPress={opens("menu")} />
      </header>
      <main>
        <Invite />
        <section class="players stack">
          <div class="row">
            <h2>{t.players}</h2>
            {you?.seat && (
              <Button kind="bare" onPress={() => act({ type: "sit", seat: null })}>
                {t.watch}
              </Button>
            )}
            {isHost && !needsTablet && (
              <Button icon="dice" onPress={() => act({ type: "deal-seats" })}>
                {t.dealSeats}
              </Button>
            )}
          </div>
          <TakeOver />
          <Seats />
          {room.settings.words !== "deck" && <small>{t.refusals["computers-need-deck"]}</small>}
        </section>
        <Setup />
        <section class="talk stack">
          <h2>{t.chat}</h2>
          <Chat />
        </section>
      </main>
      <footer aria-live="polite">
        <Button kind="main" off={!!waiting} onPress={() => act({ type: "start" })}>
          {waiting && !you?.seat && !isHost ? t.takeSeat : (waiting ?? t.start)}
        </Button>
      </footer>
    </div>
  );
}
