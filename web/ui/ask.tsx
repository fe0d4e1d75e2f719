import type { ComponentChildren, JSX } from "preact";
import { Unasked } from "./button.tsx";

/** A question and its answers. Other words are another question, whose buttons are new. */
export function Ask({
  text,
  note,
  children,
}: {
  text: string;
  /** More words, which may come later. */
  note?: ComponentChildren;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <p class="ask">
      <span role="alert">
        {text}
        {note && <> {note}</>}
      </span>
      <Unasked key={text}>{children}</Unasked>
    </p>
  );
}
