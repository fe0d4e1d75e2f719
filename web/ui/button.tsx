import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { t } from "../locales/index.ts";
import { Icon, type IconName } from "./icon.tsx";
import { toast } from "./toast.tsx";

const DOUBLE_CLICK_MS = 250;
const NOTICE_MS = 600;

const Arrangement = createContext<string | null>(null);

/**
 * For buttons that come unasked, perhaps under a finger already on its way: each ignores taps at
 * first. They all do so again when `arrangement` changes, since they may have changed places.
 */
export function Unasked(props: { arrangement?: string; children: ComponentChildren }): JSX.Element {
  return (
    <Arrangement.Provider value={props.arrangement ?? ""}>{props.children}</Arrangement.Provider>
  );
}

export interface ButtonProps {
  /** With none, the button submits its form. A promise keeps it from being pressed twice. */
  onPress?: () => unknown;
  kind?: string;
  icon?: IconName;
  label?: string;
  /** It keeps its place in the tab order, so that its text can say what is missing. */
  off?: boolean;
  on?: boolean;
  /** The ms for which it ignores taps at first, where what `Unasked` gives does not suit. */
  wait?: number;
  /** Needs a second tap on the same spot. A sentence says what is at stake. */
  confirm?: boolean | string;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const arrangement = useContext(Arrangement);
  const usual = arrangement === null ? 0 : NOTICE_MS;
  const { onPress, kind, icon, label, on, confirm, wait = usual, children } = props;
  const [state, setState] = useState<"armed" | "busy" | null>(null);
  const [noticed, setNoticed] = useState<string | null>();
  const early = !!wait && noticed !== arrangement;
  const button = useRef<HTMLButtonElement>(null);
  const pressedAt = useRef(0);
  const armed = state === "armed" && !!confirm;
  const off = props.off || early || state === "busy";
  useEffect(() => {
    const timer = early ? setTimeout(() => setNoticed(arrangement), wait) : 0;
    return () => clearTimeout(timer);
  }, [arrangement, early]);
  useEffect(() => {
    if (!armed) return;
    // Safari does not focus a tapped button, and losing the focus is what calls it off.
    button.current?.focus();
    return toast(confirm === true ? t.sure : `${confirm} ${t.sure}`, button.current);
  }, [armed]);

  const press = async (event: MouseEvent): Promise<void> => {
    // A double click is one intention, never a request and its confirmation.
    const echo = event.detail > 1 && event.timeStamp - pressedAt.current < DOUBLE_CLICK_MS;
    if (off || (confirm && echo)) return event.preventDefault();
    pressedAt.current = event.timeStamp;
    if (confirm && !armed) return setState("armed");
    const result = onPress?.();
    if (result instanceof Promise) setState("busy");
    await result;
    setState(null);
  };
  return (
    <button
      ref={button}
      type={onPress ? "button" : "submit"}
      class={kind}
      aria-label={armed ? t.sure : label}
      title={label}
      aria-disabled={off}
      aria-pressed={on}
      data-busy={state === "busy"}
      data-early={early && !props.off}
      data-armed={armed ? t.confirm : undefined}
      onClick={press}
      onBlur={() => state === "armed" && setState(null)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
