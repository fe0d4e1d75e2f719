import type { JSX } from "preact";
import { Signal, useSignal } from "../signal.ts";

const shown = new Signal("");
let timer = 0;

export function toast(text: string): void {
  shown.set(text);
  clearTimeout(timer);
  timer = setTimeout(() => shown.set(""), 3000 + text.length * 60);
}

/** An open sheet has one of its own, since it makes the rest of the page inert. */
export function Toast(): JSX.Element {
  const text = useSignal(shown);
  return (
    <div class="toast" role="alert">
      {text && <p>{text}</p>}
    </div>
  );
}
