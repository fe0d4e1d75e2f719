import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { Button } from "./button.tsx";
import { toast } from "./toast.tsx";

export function ShareLink({ link }: { link: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const copy = (): void => {
    field.current?.select();
    // Unlike the clipboard API, this also works over plain HTTP on a home network.
    if (document.execCommand("copy")) toast(t.copied);
  };
  return (
    <div class="share">
      <input ref={field} readOnly value={link} aria-label={t.copy} />
      <Button onPress={copy}>{t.copy}</Button>
      {"share" in navigator && (
        <Button onPress={() => navigator.share({ url: link }).catch(() => {})}>{t.share}</Button>
      )}
    </div>
  );
}
