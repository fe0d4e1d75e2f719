import type { JSX } from "preact";
import { t } from "../locales/index.ts";
import { Button, Unasked } from "../ui/button.tsx";
import { CommandButton } from "./command-button.tsx";
import { useTable } from "./table.ts";

interface Props {
  hidden: boolean;
  /** The player is the one who is thinking. */
  busy: boolean;
  onHide(hidden: boolean): void;
}

const ICONS = {
  challenge: "flag",
  admit: "flag",
  "ask-undo": "undo",
  nudge: "glass",
  pause: "glass",
  resume: "glass",
} as const;

/** The lesser moves that are open to this player. */
export function Tools({ hidden, busy, onHide }: Props): JSX.Element {
  const { you, key, game } = useTable();
  // The glass hurries nobody who is away, or held up by a challenge.
  const stalled = game?.awaited?.seat || game?.challenged;
  const open = (Object.keys(ICONS) as (keyof typeof ICONS)[]).filter(
    (type) => you?.can.includes(type) && !(type === "nudge" && (busy || stalled)),
  );
  return (
    <Unasked arrangement={open.join()}>
      {key && (
        <Button
          kind="tool"
          icon="eye"
          wait={hidden ? undefined : 0}
          onPress={() => onHide(!hidden)}
        >
          {hidden ? t.showKey : t.hideKey}
        </Button>
      )}
      {open.map((type) => (
        <CommandButton key={type} kind="tool" icon={ICONS[type]} command={{ type }}>
          {t[type === "ask-undo" ? "askUndo" : type]}
        </CommandButton>
      ))}
    </Unasked>
  );
}
