import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales/index.ts";
import { catchBack } from "../route.ts";
import { Button } from "./button.tsx";
import { clearToast, Toast } from "./toast.tsx";
import "../styles/sheet.css";

interface Props {
  title: string;
  kind?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal panel. The browser traps focus in it, and gives it back on closing. */
export function Sheet({ title, kind = "", onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  // Dragging a selection out onto the backdrop also ends in a click there.
  const pressed = useRef<EventTarget | null>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    clearToast();
    const release = catchBack(() => element?.dispatchEvent(new Event("cancel")));
    return () => {
      release();
      element?.close();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's way to tap the backdrop.
    <dialog
      ref={dialog}
      class={`sheet ${kind}`}
      aria-label={title}
      // A file picker that is dismissed sends a `cancel` of its own, which bubbles.
      onCancel={({ target }) => target === dialog.current && onClose()}
      onPointerDown={(event) => {
        pressed.current = event.target;
      }}
      onClick={({ target }) => target === dialog.current && target === pressed.current && onClose()}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        <Button kind="bare" icon="close" label={t.close} onPress={onClose} />
      </div>
      <div class="sheet-body">{children}</div>
      <Toast />
    </dialog>
  );
}
