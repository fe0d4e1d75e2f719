import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../locales/index.ts";
import { Button } from "./button.tsx";
import { toast } from "./toast.tsx";
import "../styles/invite.css";

interface Props {
  link: string;
  /** What to call the field, where there are two. */
  label?: string;
  /** Words to go before the link, and what to call copying them. */
  message?: { text: string; copy: string; copied: string };
}

export function ShareLink({ link, label = t.copy, message }: Props): JSX.Element {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const say = message ?? t;
  const lines = message?.text.split("\n") ?? [];
  const copy = (): void => {
    field.current?.select();
    // Unlike the clipboard API, this also works over plain HTTP on a home network.
    if (document.execCommand("copy")) toast(say.copied);
  };
  const share = (): unknown => navigator.share({ text: message?.text, url: link }).catch(() => {});
  return (
    <div class="share">
      {message ? (
        <textarea
          ref={field}
          readOnly
          rows={Math.max(4, lines.length + 1)}
          value={[...lines, link].join(lines.length > 1 ? "\n" : " ")}
          aria-label={t.message}
        />
      ) : (
        <input ref={field} readOnly value={link} aria-label={label} />
      )}
      <Button onPress={copy}>{say.copy}</Button>
      {"share" in navigator && <Button onPress={share}>{t.share}</Button>}
    </div>
  );
}
