import type { JSX } from "preact";
import { Signal, useSignal } from "../signal.ts";

const shown = new Signal<{ text: string; place?: string } | null>(null);

/** Above the element, or under it where it is near the top of the screen. */
function placeBy(element: Element): string {
  const { top, bottom } = element.getBoundingClientRect();
  return top > 120 ? `top:${top - 8}px;translate:0 -100%` : `top:${bottom + 8}px`;
}

/** Says something for a few seconds. Gives a function that takes it away sooner. */
export function toast(text: string, beside?: Element | null): () => void {
  const mine = { text, place: beside ? placeBy(beside) : undefined };
  const hide = (): void => {
    if (shown.value === mine) shown.set(null);
  };
  shown.set(mine);
  setTimeout(hide, 3000 + text.length * 60);
  return hide;
}

/** What was said of one screen must not cover the next. */
export const clearToast = (): void => shown.set(null);

/** An open sheet has one of its own, since it makes the rest of the page inert. */
export function Toast(): JSX.Element {
  const { text, place } = useSignal(shown) ?? {};
  return (
    <div class="toast" role="alert" style={place}>
      {text && <p>{text}</p>}
    </div>
  );
}
