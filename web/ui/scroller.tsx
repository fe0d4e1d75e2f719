import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  /** When this changes, the list scrolls to its end, unless older lines are being read. */
  latest: unknown;
  /** The reader caused the change, and wants to see it. */
  own?: boolean;
  live?: boolean;
  children: ComponentChildren;
}

export function Scroller({ label, latest, own, live, children }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const reading = useRef(false);
  const top = useRef(0);
  useLayoutEffect(() => {
    if (!latest || (reading.current && !own)) return;
    // A frame later, so that a sheet which holds the list has opened.
    requestAnimationFrame(() => box.current?.scrollTo(0, box.current.scrollHeight));
  }, [latest]);
  const onScroll = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const { scrollTop, scrollHeight, clientHeight } = currentTarget;
    // A line may arrive between our own scroll and its event, so only going up starts a reading.
    if (scrollHeight - clientHeight - scrollTop < 24) reading.current = false;
    else if (scrollTop < top.current) reading.current = true;
    top.current = scrollTop;
  };
  return (
    <div
      ref={box}
      class="scroller"
      role="log"
      tabIndex={latest ? 0 : -1}
      onScroll={onScroll}
      aria-label={label}
      aria-live={live ? "polite" : "off"}
    >
      {children}
    </div>
  );
}
