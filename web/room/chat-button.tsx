import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../locales/index.ts";
import { useSignal } from "../signal.ts";
import { Button } from "../ui/button.tsx";
import { useRoom } from "./room-context.tsx";
import { openSheet, opens } from "./sheets.tsx";

/** For screens with no space for the chat itself. */
export function ChatButton(): JSX.Element {
  const latest = useRoom().chat.at(-1);
  const read = useRef(latest);
  if (useSignal(openSheet) === "chat") read.current = latest;
  const unread = JSON.stringify(read.current) !== JSON.stringify(latest);
  return (
    <Button
      kind={unread ? "bare unread" : "bare"}
      icon="chat"
      label={unread ? `${t.chat}, ${t.unread}` : t.chat}
      onPress={opens("chat")}
    />
  );
}
