import type { JSX } from "preact";
import type { TimerSettings as Timer } from "../../worker/protocol/settings.ts";
import type { Texts } from "../locales/en/settings.ts";
import { t, textsOf } from "../locales/index.ts";
import { Choice } from "../ui/choice.tsx";

const settingsTexts = textsOf<Texts>("settings");

const USUAL: Timer = { clue: 120, guess: 120, firstClue: 60, enforce: false };
const SECONDS = [15, 30, 45, 60, 90, 120, 180, 300, 600];

interface Props {
  timer: Timer | null;
  off: boolean;
  onChange(timer: Timer | null): unknown;
}

export function TimerSettings({ timer, off, onChange }: Props): JSX.Element {
  const say = settingsTexts();
  const time = (name: keyof typeof say.times, set: Timer): JSX.Element => {
    const offered = new Set([...(name === "firstClue" ? [0] : []), ...SECONDS, set[name]]);
    return (
      <label key={name} class="row spread">
        {say.times[name]}
        <select
          value={set[name]}
          disabled={off}
          onChange={(event) => onChange({ ...set, [name]: Number(event.currentTarget.value) })}
        >
          {[...offered]
            .sort((a, b) => a - b)
            .map((seconds) => (
              <option key={seconds} value={seconds}>
                {seconds < 120 ? `${seconds} s` : `${seconds / 60} min`}
              </option>
            ))}
        </select>
      </label>
    );
  };
  return (
    <>
      <Choice
        label={t.timer}
        options={[
          [null, say.timers.off],
          [false, say.timers.warn],
          [true, say.timers.enforce],
        ]}
        value={timer ? timer.enforce : null}
        off={off}
        onChange={(enforce) => onChange(enforce === null ? null : { ...(timer ?? USUAL), enforce })}
      />
      {timer ? (
        (["clue", "guess", "firstClue"] as const).map((name) => time(name, timer))
      ) : (
        <small>{say.nudge}</small>
      )}
    </>
  );
}
