/** What the spymaster gets in place of a room's clue form and its button to hide the key. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useTable } from "../game/table.ts";
import type { Texts } from "../locales/en/one-device.ts";
import { t, textsOf } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";

const deviceTexts = textsOf<Texts>("one-device");
const MOST = 9;

/** Whatever ends the press hides the key, so it is never left showing. */
export function PeekButton({ onPeek }: { onPeek(on: boolean): void }): JSX.Element {
  const hide = (): void => onPeek(false);
  useEffect(() => hide, []);
  return (
    <button
      type="button"
      class="peek"
      aria-pressed={!!useTable().key}
      onPointerDown={() => onPeek(true)}
      onKeyDown={({ key }) => [" ", "Enter"].includes(key) && onPeek(true)}
      onPointerUp={hide}
      onPointerLeave={hide}
      onPointerCancel={hide}
      onKeyUp={hide}
      onBlur={hide}
      // A long press would open the phone's own menu.
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon name="eye" />
      {deviceTexts().hold}
    </button>
  );
}

export function SpokenClue(): JSX.Element {
  const { act } = useTable();
  const [number, setNumber] = useState(1);
  const stepper = (by: number, label: string): JSX.Element => (
    <Button
      icon={by > 0 ? "plus" : "minus"}
      label={label}
      wait={0}
      off={number + by < 1 || number + by > MOST}
      onPress={() => setNumber(number + by)}
    />
  );
  return (
    <div class="row device-clue">
      {stepper(-1, t.fewer)}
      <output aria-label={t.number}>{number}</output>
      {stepper(1, t.more)}
      <Button kind="main" onPress={() => act({ type: "clue", number })}>
        {deviceTexts().said}
      </Button>
    </div>
  );
}
