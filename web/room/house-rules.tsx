import type { JSX } from "preact";
import { HOUSE_PRESETS, type HouseRules as Rules } from "../../worker/game/house-rules.ts";
import type { Texts } from "../locales/en/settings.ts";
import { textsOf } from "../locales/index.ts";
import { Check } from "../ui/check.tsx";
import { Choice } from "../ui/choice.tsx";

const settingsTexts = textsOf<Texts>("settings");

const PRESETS = ["strict", "usual", "anything"] as const;
const SWITCHES = ["phrases", "acronyms", "homophones", "rhymes", "expert"] as const;
const NAMES = ["none", "one", "several"] as const;

const same = (a: Rules, b: Rules): boolean =>
  a.properNames === b.properNames && SWITCHES.every((rule) => a[rule] === b[rule]);

interface Props {
  rules: Rules;
  off: boolean;
  onChange(rules: Partial<Rules>): unknown;
}

/** Three presets, with the switches behind them folded away. */
export function HouseRules({ rules, off, onChange }: Props): JSX.Element {
  const say = settingsTexts();
  const preset = PRESETS.find((name) => same(HOUSE_PRESETS[name], rules));
  return (
    <>
      <Choice
        label={say.houseRules}
        options={PRESETS.map((name) => [name, say.presets[name]])}
        value={preset}
        off={off}
        onChange={(name) => onChange(HOUSE_PRESETS[name])}
      />
      <details class="fold">
        <summary>
          {say.eachRule} <small>{say.presetLines[preset ?? "own"]}</small>
        </summary>
        <div class="stack">
          <div>
            {SWITCHES.map((rule) => (
              <Check
                key={rule}
                label={say.rules[rule][0] ?? ""}
                hint={say.rules[rule][1]}
                on={rules[rule]}
                off={off}
                onChange={(on) => onChange({ [rule]: on })}
              />
            ))}
          </div>
          <Choice
            label={say.properNames}
            options={NAMES.map((name) => [name, say.names[name]])}
            value={rules.properNames}
            off={off}
            onChange={(properNames) => onChange({ properNames })}
          />
          <small>{say.firm}</small>
        </div>
      </details>
    </>
  );
}
