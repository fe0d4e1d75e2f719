import type { JSX } from "preact";

interface Props {
  label: string;
  hint?: string;
  on: boolean;
  off?: boolean;
  onChange(on: boolean): void;
}

/** It shows `on` and nothing else, so a change that the room refuses never looks made. */
export function Check({ label, hint, on, off, onChange }: Props): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={on}
        aria-disabled={off}
        onChange={(event) => {
          event.currentTarget.checked = on;
          if (!off) onChange(!on);
        }}
      />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
