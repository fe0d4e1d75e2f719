import type { JSX } from "preact";
import { CommandButton } from "../game/command-button.tsx";
import { useNow } from "../game/use-now.ts";
import { t } from "../locales/index.ts";
import { Ask } from "../ui/ask.tsx";
import { useRoom } from "./room-context.tsx";

export function TakeOver(): JSX.Element | null {
  const { room } = useRoom();
  const now = useNow(room.takeOverAt);
  if (room.takeOverAt === null || now < room.takeOverAt) return null;
  return (
    <Ask text={t.hostAway}>
      <CommandButton command={{ type: "take-over" }}>{t.takeOver}</CommandButton>
    </Ask>
  );
}
