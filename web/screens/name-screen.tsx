import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { lengthOf, tidy } from "../../worker/protocol/text.ts";
import { remember } from "../device/storage.ts";
import { Brand } from "../game/brand.tsx";
import { t } from "../locales/index.ts";
import { opens, Sheets } from "../room/sheets.tsx";
import { Button } from "../ui/button.tsx";
import { LocalePicker } from "../ui/locale-picker.tsx";

/** A single sheet of paper in the middle of the desk. */
export function Slip({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <main class="slip">
      <Brand />
      <div class="paper">{children}</div>
      <LocalePicker />
    </main>
  );
}

export function Waiting({ children }: { children: string }): JSX.Element {
  return (
    <main class="slip">
      <h1 class="waiting">{children}</h1>
    </main>
  );
}

interface Props {
  code: string;
  roomName?: string;
  onEnter(): void;
}

export function NameScreen({ code, roomName, onEnter }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<"name-too-long" | "name-needed" | null>(null);
  useEffect(() => field.current?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    const name = tidy(field.current?.value ?? "");
    if (name && lengthOf(name) <= LIMITS.name) {
      remember("name", name);
      onEnter();
    } else {
      setFault(name ? "name-too-long" : "name-needed");
    }
  };
  return (
    <>
      <Slip>
        <h1>
          <bdi>{roomName ?? t.room}</bdi> <span class="stamp">{code}</span>
        </h1>
        <form class="stack" onSubmit={submit}>
          <label class="stack">
            {t.yourName}
            <input
              ref={field}
              autocomplete="nickname"
              aria-invalid={!!fault}
              onInput={() => setFault(null)}
            />
          </label>
          {fault ? <b role="alert">{t.refusals[fault]}</b> : <small>{t.nameHint}</small>}
          <Button kind="main">{t.enter}</Button>
        </form>
        <div class="choices">
          <Button kind="tool" onPress={opens("help")}>
            {t.help}
          </Button>
          <a class="button tool" href={`/${code}/tv`}>
            {t.beTv}
          </a>
        </div>
      </Slip>
      <Sheets />
    </>
  );
}
