import type { Language } from "../../worker/game/types.ts";
import { recall, remember } from "../device/storage.ts";
import { reloadIfStale } from "../net/update.ts";
import { Signal } from "../signal.ts";
import type { Dictionary } from "./en.ts";

const preferred = navigator.languages
  .map((tag) => tag.slice(0, 2))
  .find((tag) => /es|en/.test(tag));

export const language = new Signal<Language>(
  recall("language") ?? (preferred === "es" ? "es" : "en"),
);

/** The sentences of the room's own screens. Only one language's are ever fetched. */
export let t: Dictionary;

export async function loadLanguage(next: Language = language.value): Promise<void> {
  t = next === "es" ? (await import("./es.ts")).es : (await import("./en.ts")).en;
  document.documentElement.lang = next;
  language.set(next);
}

export function switchLanguage(): void {
  const next = language.value === "es" ? "en" : "es";
  remember("language", next);
  loadLanguage(next).catch(reloadIfStale);
}

/** Parts that load on demand bring their own sentences, in both languages. */
export function texts<T>(both: { en: T; es: NoInfer<T> }): () => T {
  return () => both[language.value];
}

export const listOf = (items: string[]): string =>
  new Intl.ListFormat(language.value).format(items);
