import type { JSX } from "preact";
import type { ModeId } from "../../worker/game/types.ts";
import type { Texts } from "../locales/en/settings.ts";
import { t, textsOf } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { useRoom } from "./room-context.tsx";

const settingsTexts = textsOf<Texts>("settings");

export function ModePicker(): JSX.Element {
  const say = settingsTexts();
  const { room, act } = useRoom();
  return (
    <fieldset class="choice">
      <legend>{say.mode}</legend>
      <div class="modes">
        {(Object.entries(t.modes) as [ModeId, string[]][]).map(([mode, [name, line]]) => (
          <Button
            key={mode}
            kind="mode"
            on={mode === room.settings.mode}
            onPress={() => act({ type: "settings", settings: { mode } })}
          >
            <b>{name}</b>
            <span>{line}</span>
            <small>
              <Icon name="people" /> {say.players[mode]}
            </small>
          </Button>
        ))}
      </div>
      {!room.computers && <small>{t.refusals["computers-need-deck"]}</small>}
    </fieldset>
  );
}
