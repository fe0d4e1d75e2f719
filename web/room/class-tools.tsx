import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Texts } from "../locales/en/class.ts";
import { showProblem } from "../locales/explain.tsx";
import { textsOf } from "../locales/index.ts";
import { api } from "../net/api.ts";
import { linkTo } from "../route.ts";
import { Signal, useSignal } from "../signal.ts";
import { Button } from "../ui/button.tsx";
import { Check } from "../ui/check.tsx";
import { reveal } from "../ui/reveal.ts";
import { ShareLink } from "../ui/share-link.tsx";
import { useRoom } from "./room-context.tsx";

const classTexts = textsOf<Texts>("class");

/** The copies made of each room. They outlive the sheet, since a class's codes are read out later. */
const copies = new Signal<Record<string, string[]>>({});

/** What a teacher needs of a room that they host. */
export function ClassTools(): JSX.Element {
  const say = classTexts();
  const { code, room, act } = useRoom();
  const made = useSignal(copies)[code] ?? [];
  const earlier = useRef(made.length).current;
  const copy = async (): Promise<void> => {
    const { value, problem } = await api<{ code: string }>(`/${code}/copies`, {});
    if (problem) showProblem(problem);
    else copies.set({ ...copies.value, [code]: [...made, value.code] });
  };
  return (
    <section class="stack">
      <h3>{say.title}</h3>
      <Check
        label={say.chatOff}
        on={!!room.chatOff}
        onChange={(off) => act({ type: "allow-chat", allowed: !off })}
      />
      <Button icon="plus" onPress={copy}>
        {say.another}
      </Button>
      <small>{say.anotherHint}</small>
      <ul class="stack" aria-label={say.tables} aria-live="polite">
        {made.map((each, at) => (
          <li key={each} ref={at < earlier ? undefined : reveal} class="stack">
            <p class="row spread">
              <b>{say.table(at + 2, each)}</b>
              <a class="button" href={`/${each}`} target="_blank" rel="noreferrer">
                {say.open}
              </a>
            </p>
            <ShareLink link={linkTo(each)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
