import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { askToNotify } from "../device/notify.ts";
import { recall, remember } from "../device/storage.ts";
import type { Texts } from "../locales/en/memory.ts";
import { textsOf } from "../locales/index.ts";
import { Check } from "../ui/check.tsx";
import { toast } from "../ui/toast.tsx";
import "../styles/sheets.css";

const memoryTexts = textsOf<Texts>("memory");

/** Plain HTTP, and a tab of Safari on a phone, have no notifications to offer. */
export function NotifyCheck(): JSX.Element | null {
  const say = memoryTexts();
  const [wanted, setWanted] = useState(recall("notify") ?? false);
  if (!("Notification" in window && "serviceWorker" in navigator)) return null;
  const change = async (on: boolean): Promise<void> => {
    const allowed = on && (await askToNotify());
    if (on && !allowed) toast(say.blocked);
    remember("notify", allowed);
    setWanted(allowed);
  };
  const on = wanted && Notification.permission === "granted";
  return <Check label={say.notify} hint={say.notifyHint} on={on} onChange={change} />;
}
