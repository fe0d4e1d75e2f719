import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  /** When this changes, the list scrolls to its end. */
  latest: unknown;
  live?: boolean;
  children: ComponentChildren;
}

export function Scroller({ label, latest, live, children }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A frame later, so that a sheet which holds the list has opened.
    if (latest) requestAnimationFrame(() => box.current?.scrollTo(0, box.current.scrollHeight));
  }, [latest]);
  return (
    <div
      ref={box}
      class="scroller"
      role="log"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it.
      tabIndex={0}
      aria-label={label}
      aria-live={live ? "polite" : "off"}
    >
      {children}
    </div>
  );
}
