import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { Icon, type IconName } from "./icon.tsx";

const DOUBLE_CLICK_MS = 250;
export const SECOND_TAP_MS = 500;

interface Props {
  /** With none, the button submits its form. A promise keeps it from being pressed twice. */
  onPress?: () => unknown;
  kind?: string;
  icon?: IconName;
  label?: string;
  /** It keeps its place in the tab order, so that its text can say what is missing. */
  off?: boolean;
  on?: boolean;
  /** For one that may appear under a finger already on its way: it is off for this many ms. */
  wait?: number;
  /** Needs a second tap. */
  confirm?: boolean;
  children?: ComponentChildren;
}

export function Button({
  onPress,
  kind,
  icon,
  label,
  off: unavailable,
  on,
  wait,
  confirm,
  children,
}: Props): JSX.Element {
  const [state, setState] = useState<"armed" | "busy" | null>(null);
  const [early, setEarly] = useState(!!wait);
  useEffect(() => {
    const timer = wait && setTimeout(() => setEarly(false), wait);
    return () => clearTimeout(timer);
  }, [wait]);
  const off = unavailable || (early && !!wait);
  const armedAt = useRef(0);
  const press = async (event: MouseEvent): Promise<void> => {
    // A double click is one intention, never a request and its confirmation.
    if (
      off ||
      state === "busy" ||
      (confirm && event.detail > 1 && event.timeStamp - armedAt.current < DOUBLE_CLICK_MS)
    )
      return event.preventDefault();
    armedAt.current = event.timeStamp;
    if (confirm && !state) return setState("armed");
    const result = onPress?.();
    if (result instanceof Promise) setState("busy");
    await result;
    setState(null);
  };
  return (
    <button
      type={onPress ? "button" : "submit"}
      class={kind}
      aria-label={state === "armed" ? undefined : label}
      title={label}
      aria-disabled={off || state === "busy"}
      aria-pressed={on}
      onClick={press}
      onBlur={() => state === "armed" && setState(null)}
    >
      {icon && <Icon name={icon} />}
      {state === "armed" ? t.sure : children}
    </button>
  );
}
