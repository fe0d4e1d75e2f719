import type { JSX } from "preact";
import { useWide } from "../device/viewport.ts";
import { Brand } from "../game/brand.tsx";
import type { Texts } from "../locales/en/setup.ts";
import { t, textsOf } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Chat } from "./chat.tsx";
import { ChatButton } from "./chat-button.tsx";
import { LobbySeats } from "./lobby-seats.tsx";
import { useRoom } from "./room-context.tsx";
import { Questions, Summary } from "./setup.tsx";
import { opens } from "./sheets.tsx";
import { StartBar } from "./start-bar.tsx";
import "../styles/lobby.css";
import "../styles/lobby-wide.css";

const setupTexts = textsOf<Texts>("setup");

const Invite = lazy(async () => (await import("./invite.tsx")).Invite);

/** A phone keeps the invitation, and the host's chat, in sheets. */
export function Lobby(): JSX.Element {
  const { code, room, isHost } = useRoom();
  const wide = useWide();
  const chatFits = wide || !isHost;
  const alone = room.people.length === 1;
  return (
    <div class="lobby" data-host={isHost}>
      <header class="bar">
        {wide && <Brand />}
        <h1 class="room-title">
          <span class="unseen">{t.room} </span>
          {room.name && <bdi>{room.name}</bdi>} <span class="stamp">{code}</span>
        </h1>
        <Button kind={alone && !wide ? "call" : "tool"} icon="plus" onPress={opens("invite")}>
          {setupTexts().invite}
        </Button>
        {!chatFits && <ChatButton />}
        <Button kind="bare" icon="menu" label={t.menu} onPress={opens("menu")} />
      </header>
      <main>
        {isHost && (
          <section class="setup">
            {wide && <Invite />}
            <Questions />
            <Summary />
          </section>
        )}
        <LobbySeats />
        {!isHost && (
          <section class="setup">
            <Summary />
          </section>
        )}
        {chatFits && (
          <section class="talk">
            <h2>{t.chat}</h2>
            <Chat />
          </section>
        )}
        <StartBar />
      </main>
    </div>
  );
}
