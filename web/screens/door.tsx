import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { lengthOf, tidy } from "../../worker/protocol/text.ts";
import { remember } from "../device/storage.ts";
import { switchLanguage, t } from "../i18n/index.ts";
import { Brand } from "../parts/brand.tsx";
import { Button } from "../parts/button.tsx";
import { toast } from "../parts/toast.tsx";

/** A single sheet of paper in the middle of the desk. */
export function Slip({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <main class="slip">
      <Brand />
      <div class="paper">{children}</div>
      <Button kind="bare" onPress={switchLanguage}>
        {t.otherLanguage}
      </Button>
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

export function Door({ code, onEnter }: { code: string; onEnter(): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    const name = tidy(field.current?.value ?? "");
    if (name && lengthOf(name) <= LIMITS.name) {
      remember("name", name);
      onEnter();
    } else {
      toast(t.refusals[name ? "name-too-long" : "name-needed"]);
    }
  };
  return (
    <Slip>
      <h1>
        {t.room} <span class="stamp">{code}</span>
      </h1>
      <form class="stack" onSubmit={submit}>
        <label class="stack">
          {t.yourName}
          <input ref={field} autocomplete="nickname" />
        </label>
        <small>{t.nameHint}</small>
        <Button kind="main">{t.enter}</Button>
      </form>
    </Slip>
  );
}
