import type { JSX } from "preact";
import type { SettingsPatch } from "../../worker/protocol/settings-schema.ts";
import type { Texts } from "../locales/en/settings.ts";
import { t, textsOf } from "../locales/index.ts";
import { Check } from "../ui/check.tsx";
import { Choice } from "../ui/choice.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { ClassTools } from "./class-tools.tsx";
import { HouseRules } from "./house-rules.tsx";
import { ModePicker } from "./mode-picker.tsx";
import { useRoom } from "./room-context.tsx";
import { closeSheet } from "./sheets.tsx";
import { TimerSettings } from "./timer-settings.tsx";
import "../styles/sheets.css";

const settingsTexts = textsOf<Texts>("settings");

const TURNS = [9, 10, 11] as const;

export function Settings(): JSX.Element {
  const say = settingsTexts();
  const { room, game, isHost, act } = useRoom();
  const { mode, rules, timer, spoken, turns } = room.settings;
  const off = !isHost || (!!game && !game.outcome);
  const set = (settings: SettingsPatch): Promise<boolean> => act({ type: "settings", settings });
  return (
    <Sheet title={t.settings} onClose={closeSheet}>
      {off ? (
        <p>
          <b>{t.modes[mode][0]}.</b> {t.modes[mode][1]} <small>{say.readOnly}</small>
        </p>
      ) : (
        <ModePicker />
      )}
      <HouseRules rules={rules} off={off} onChange={(next) => set({ rules: next })} />
      <Check
        label={say.spoken[0] ?? ""}
        hint={say.spoken[1]}
        on={spoken}
        off={off}
        onChange={(on) => set({ spoken: on })}
      />
      <TimerSettings timer={timer} off={off} onChange={(next) => set({ timer: next })} />
      {room.traits.countsTurns && (
        <Choice
          label={say.turns}
          options={TURNS.map((count) => [count, `${count}`])}
          value={turns}
          off={off}
          onChange={(count) => set({ turns: count })}
        />
      )}
      {isHost && <ClassTools />}
    </Sheet>
  );
}
