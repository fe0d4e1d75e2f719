import type { JSX } from "preact";
import { Button } from "./button.tsx";

interface Props<T> {
  label: string;
  options: [value: T, text: string][];
  value: T | undefined;
  off?: boolean;
  onChange(value: T): unknown;
}

/** One of a few options, all in sight. */
export function Choice<T>({ label, options, value, off, onChange }: Props<T>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div class="choices">
        {options.map(([option, text]) => (
          <Button key={text} on={option === value} off={off} onPress={() => onChange(option)}>
            {text}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
