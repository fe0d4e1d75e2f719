import type { JSX } from "preact";
import { CommandButton } from "../game/command-button.tsx";
import { useNow } from "../game/use-now.ts";
import { t } from "../locales/index.ts";
import { Button, Unasked } from "../ui/button.tsx";
import { useRoom } from "./room-context.tsx";
import { opens } from "./sheets.tsx";

/** What this player can do when the game waits for somebody who is not here. */
export function RoomAsks(): JSX.Element | null {
  const { room, game, you } = useRoom();
  const now = useNow(room.takeOverAt);
  const { to, people } = game?.awaited ?? {};
  if (!you || !people?.includes(you.id)) return null;
  return (
    <Unasked>
      {to === "replace" && <Button onPress={opens("replace")}>{t.replace}</Button>}
      {to === "take-over" && now >= (room.takeOverAt ?? 0) && (
        <CommandButton command={{ type: "take-over" }}>{t.takeOver}</CommandButton>
      )}
    </Unasked>
  );
}
