import type { JSX } from "preact";
import { t } from "../i18n/index.ts";
import { useRoom } from "../net/room-context.ts";
import { Button } from "../parts/button.tsx";
import type { IconName } from "../parts/icon.tsx";

interface Props {
  hidden: boolean;
  /** The player is the one who is thinking. */
  busy: boolean;
  onHide(hidden: boolean): void;
}

/** The lesser moves that are open to this player. */
export function Tools({ hidden, busy, onHide }: Props): JSX.Element {
  const { you, key, act } = useRoom();
  const tool = (
    type: "challenge" | "admit" | "ask-undo" | "nudge" | "pause" | "resume",
    icon: IconName,
    text: string,
  ): JSX.Element | null =>
    you?.can.includes(type) ? (
      <Button
        key={type}
        kind="tool"
        icon={icon}
        confirm={type === "admit"}
        onPress={() => act({ type })}
      >
        {text}
      </Button>
    ) : null;
  return (
    <>
      {key && (
        <Button kind="tool" icon="eye" onPress={() => onHide(!hidden)}>
          {hidden ? t.showKey : t.hideKey}
        </Button>
      )}
      {tool("challenge", "flag", t.challenge)}
      {tool("admit", "flag", t.admit)}
      {tool("ask-undo", "undo", t.askUndo)}
      {!busy && tool("nudge", "glass", t.nudge)}
      {tool("pause", "glass", t.pause)}
      {tool("resume", "glass", t.resume)}
    </>
  );
}
