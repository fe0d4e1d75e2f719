import type { JSX } from "preact";
import { HOUSE_PRESETS, type HouseRules } from "../../worker/game/house-rules.ts";
import type { SettingsPatch } from "../../worker/protocol/settings-schema.ts";
import { t } from "../i18n/index.ts";
import { settingsTexts } from "../i18n/settings.ts";
import { useRoom } from "../net/room-context.ts";
import { Sheet } from "../parts/sheet.tsx";
import { Check } from "./check.tsx";
import { Choice } from "./choice.tsx";
import { closeSheet } from "./open.ts";
import { TimerSettings } from "./timer-settings.tsx";
import "../styles/sheets.css";

const PRESETS = ["strict", "usual", "anything"] as const;
const SWITCHES = ["phrases", "acronyms", "homophones", "rhymes", "expert"] as const;
const NAMES = ["none", "one", "several"] as const;
const TURNS = [9, 10, 11] as const;

const same = (a: HouseRules, b: HouseRules): boolean =>
  a.properNames === b.properNames && SWITCHES.every((rule) => a[rule] === b[rule]);

export function Settings(): JSX.Element {
  const say = settingsTexts();
  const { room, game, isHost, act } = useRoom();
  const { rules, timer, spoken, turns, mode } = room.settings;
  const off = !isHost || (!!game && !game.outcome);
  const set = (settings: SettingsPatch): Promise<boolean> => act({ type: "settings", settings });
  return (
    <Sheet title={t.settings} onClose={closeSheet}>
      {off && <p>{say.readOnly}</p>}
      <Choice
        label={say.houseRules}
        options={PRESETS.map((name) => [name, say.presets[name]])}
        value={PRESETS.find((name) => same(HOUSE_PRESETS[name], rules))}
        off={off}
        onChange={(name) => set({ rules: HOUSE_PRESETS[name] })}
      />
      <div>
        {SWITCHES.map((rule) => (
          <Check
            key={rule}
            label={say.rules[rule][0] ?? ""}
            hint={say.rules[rule][1]}
            on={rules[rule]}
            off={off}
            onChange={(on) => set({ rules: { [rule]: on } })}
          />
        ))}
      </div>
      <Choice
        label={say.properNames}
        options={NAMES.map((name) => [name, say.names[name]])}
        value={rules.properNames}
        off={off}
        onChange={(properNames) => set({ rules: { properNames } })}
      />
      <small>{say.firm}</small>
      <Check
        label={say.spoken[0] ?? ""}
        hint={say.spoken[1]}
        on={spoken}
        off={off}
        onChange={(on) => set({ spoken: on })}
      />
      <TimerSettings timer={timer} off={off} onChange={(next) => set({ timer: next })} />
      {mode === "two-keys" && (
        <Choice
          label={say.turns}
          options={TURNS.map((count) => [count, `${count}`])}
          value={turns}
          off={off}
          onChange={(count) => set({ turns: count })}
        />
      )}
    </Sheet>
  );
}
