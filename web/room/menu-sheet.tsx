import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tidy } from "../../worker/protocol/text.ts";
import { recall, remember } from "../device/storage.ts";
import { CommandButton } from "../game/command-button.tsx";
import type { Texts as MemoryTexts } from "../locales/en/memory.ts";
import type { Texts } from "../locales/en/menu.ts";
import { t, textsOf } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { Check } from "../ui/check.tsx";
import { LocalePicker } from "../ui/locale-picker.tsx";
import { Portrait } from "../ui/portrait.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { NotifyCheck } from "./notify-check.tsx";
import { useRoom } from "./room-context.tsx";
import { closeSheet, opens } from "./sheets.tsx";
import "../styles/sheets.css";

const menuTexts = textsOf<Texts>("menu");
const memoryTexts = textsOf<MemoryTexts>("memory");

function Rename(): JSX.Element {
  const { room, you, act } = useRoom();
  const me = room.people.find(({ id }) => id === you?.id);
  const [name, setName] = useState(me?.name ?? "");
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!(await act({ type: "rename", name }))) return;
    remember("name", tidy(name));
    closeSheet();
  };
  return (
    <form class="row" onSubmit={submit}>
      <Button kind="own-figure" label={t.figure} onPress={opens("figure")}>
        <Portrait of={me} />
      </Button>
      <input
        aria-label={t.yourName}
        autocomplete="nickname"
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <Button>{menuTexts().rename}</Button>
    </form>
  );
}

export function Menu(): JSX.Element {
  const say = menuTexts();
  const memory = memoryTexts();
  const { code, room, game, you, isHost, act } = useRoom();
  const [muted, setMuted] = useState(recall("muted") ?? false);
  const setSound = (on: boolean): void => {
    remember("muted", !on);
    setMuted(!on);
  };
  return (
    <Sheet title={`${t.room} ${code}`} onClose={closeSheet}>
      <div class="menu">
        <Button onPress={opens("help")}>{t.help}</Button>
        <Button onPress={opens("settings")}>{t.settings}</Button>
        {game?.outcome && <Button onPress={opens("words")}>{t.words}</Button>}
        <Button onPress={opens("invite")}>{say.invite}</Button>
        <Button onPress={opens("people")}>{isHost ? t.manage : t.players}</Button>
        <Button onPress={opens("standings")}>{memory.standings}</Button>
        <Button onPress={opens("games")}>{say.games}</Button>
        {isHost && !you?.sworn && <Button onPress={opens("name")}>{memory.nameRoom}</Button>}
        <Button onPress={opens("transfer")}>{say.transfer}</Button>
        {!you?.sworn && room.people.some((person) => !person.connected) && (
          <Button onPress={opens("claim")}>{memory.beenHere}</Button>
        )}
      </div>
      {!you?.sworn && <Rename />}
      <div>
        {!you?.sworn && !room.traits.twoKeys && (
          <Check
            label={memory.optOut}
            on={room.people.some(({ id, optedOut }) => id === you?.id && optedOut)}
            onChange={(out) => act({ type: "opt-out", out })}
          />
        )}
        <NotifyCheck />
      </div>
      <div class="row spread">
        <Check label={say.sound} on={!muted} onChange={setSound} />
        <LocalePicker />
      </div>
      <div class="menu">
        {isHost && game && !game.outcome && (
          <CommandButton kind="danger" command={{ type: "end-game" }} onDone={closeSheet}>
            {say.endGame}
          </CommandButton>
        )}
        <CommandButton kind="danger" command={{ type: "leave" }}>
          {say.leave}
        </CommandButton>
        <a class="button" href="/">
          {say.home}
        </a>
      </div>
      <small>{say.life}</small>
    </Sheet>
  );
}
