import type { JSX } from "preact";
import { t } from "../i18n/index.ts";
import { useRoom } from "../net/room-context.ts";
import { Button } from "./button.tsx";
import { useNow } from "./use-now.ts";

export function TakeOver(): JSX.Element | null {
  const { room, act } = useRoom();
  const now = useNow(room.takeOverAt);
  if (room.takeOverAt === null || now < room.takeOverAt) return null;
  return (
    <p class="ask">
      <span role="status">{t.hostAway}</span>
      <Button onPress={() => act({ type: "take-over" })}>{t.takeOver}</Button>
    </p>
  );
}
