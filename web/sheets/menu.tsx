import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tidy } from "../../worker/protocol/text.ts";
import { recall, remember } from "../device/storage.ts";
import { switchLanguage, t } from "../i18n/index.ts";
import { menuTexts } from "../i18n/menu.ts";
import { useRoom } from "../net/room-context.ts";
import { Button } from "../parts/button.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { Check } from "./check.tsx";
import { closeSheet, opens } from "./open.ts";
import "../styles/sheets.css";

function Rename(): JSX.Element {
  const { room, you, act } = useRoom();
  const [name, setName] = useState(room.people.find(({ id }) => id === you?.id)?.name ?? "");
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!(await act({ type: "rename", name }))) return;
    remember("name", tidy(name));
    closeSheet();
  };
  return (
    <form class="row" onSubmit={submit}>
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
  const { code, game, isHost, act } = useRoom();
  const [muted, setMuted] = useState(recall("muted") ?? false);
  const setSound = (on: boolean): void => {
    remember("muted", !on);
    setMuted(!on);
  };
  return (
    <Sheet title={`${t.room} ${code}`} onClose={closeSheet}>
      <div class="menu">
        <Button onPress={opens("help")}>{say.help}</Button>
        <Button onPress={opens("settings")}>{t.settings}</Button>
        <Button onPress={opens("invite")}>{say.invite}</Button>
        <Button onPress={opens("people")}>{isHost ? t.manage : t.players}</Button>
        <Button onPress={opens("games")}>{say.games}</Button>
        <Button onPress={opens("transfer")}>{say.transfer}</Button>
      </div>
      <Rename />
      <div class="row spread">
        <Check label={say.sound} on={!muted} onChange={setSound} />
        <Button onPress={switchLanguage}>{t.otherLanguage}</Button>
      </div>
      <div class="menu">
        {isHost && game && !game.outcome && (
          <Button kind="danger" confirm onPress={() => act({ type: "end-game" }).then(closeSheet)}>
            {say.endGame}
          </Button>
        )}
        <Button kind="danger" confirm onPress={() => act({ type: "leave" })}>
          {say.leave}
        </Button>
        <a class="button" href="/">
          {say.home}
        </a>
      </div>
      <small>{say.life}</small>
    </Sheet>
  );
}
