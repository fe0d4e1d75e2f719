import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Texts } from "../locales/en/memory.ts";
import { textsOf } from "../locales/index.ts";
import { Button } from "../ui/button.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { useRoom } from "./room-context.tsx";
import { closeSheet } from "./sheets.tsx";

const memoryTexts = textsOf<Texts>("memory");

export function NameSheet(): JSX.Element {
  const say = memoryTexts();
  const { room, act } = useRoom();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await act({ type: "name-room", name: field.current?.value ?? "" })) closeSheet();
  };
  return (
    <Sheet title={say.nameRoom} onClose={closeSheet}>
      <form class="row" onSubmit={submit}>
        <input
          ref={field}
          aria-label={say.roomName}
          placeholder={say.nameExample}
          autocomplete="off"
          defaultValue={room.name}
        />
        <Button>{say.save}</Button>
      </form>
      <p>{say.nameHint}</p>
    </Sheet>
  );
}
