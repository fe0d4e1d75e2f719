import type { JSX } from "preact";

interface Props {
  label: string;
  hint?: string;
  on: boolean;
  off?: boolean;
  onChange(on: boolean): void;
}

export function Check({ label, hint, on, off, onChange }: Props): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={on}
        disabled={off}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
