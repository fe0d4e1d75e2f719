import type { JSX } from "preact";
import { t } from "../locales/index.ts";
import { Signal, useSignal } from "../signal.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Portrait } from "../ui/portrait.tsx";
import { Scroller } from "../ui/scroller.tsx";
import { useRoom } from "./room-context.tsx";

/** It outlives the field, which comes and goes with the sheet, the lobby and each game. */
const draft = new Signal("");

export function Chat(): JSX.Element {
  const { room, chat, you, act } = useRoom();
  const text = useSignal(draft);
  const say = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!text.trim()) return;
    draft.set("");
    // A line that was refused comes back to the field.
    if (!(await act({ type: "chat", text }))) draft.set(draft.value || text);
  };
  return (
    <div class="chat">
      <Scroller label={t.chat} latest={chat.at(-1)} own={chat.at(-1)?.by === you?.id} live>
        {chat.map((line) => (
          <p key={line} class={line.team ?? ""}>
            <Portrait of={room.people.find(({ id }) => id === line.by)} />
            <bdi class="who">{line.name}</bdi> {line.sworn && <Icon name="eye" />}{" "}
            <bdi>{line.text}</bdi>
          </p>
        ))}
      </Scroller>
      {you?.sworn && !room.chatOff && <small>{t.sworn}</small>}
      {room.chatOff ? (
        <small>{t.chatOff}</small>
      ) : (
        <form class="row" onSubmit={say}>
          <input
            aria-label={t.message}
            placeholder={t.message}
            autocomplete="off"
            value={text}
            onInput={(event) => draft.set(event.currentTarget.value)}
          />
          <Button>{t.say}</Button>
        </form>
      )}
    </div>
  );
}
