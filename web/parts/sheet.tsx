import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { Button } from "./button.tsx";
import { Toast } from "./toast.tsx";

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
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's way to tap the backdrop.
    <dialog
      ref={dialog}
      class={`sheet ${kind}`}
      aria-label={title}
      onCancel={onClose}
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
