import type { JSX } from "preact";
import { remember } from "../device/storage.ts";
import { LOCALES, type Locale, loadLocale, locale, t } from "../locales/index.ts";
import { onDemand } from "../net/on-demand.ts";
import { toast } from "./toast.tsx";

/** Each language under its own name, so that somebody lost in another can find theirs. */
function nameOf(language: Locale): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function LocalePicker(): JSX.Element {
  const choose = (next: Locale): void => {
    remember("language", next);
    onDemand(() => loadLocale(next)).catch(() => toast(t.notLoaded));
  };
  return (
    <select
      class="locale"
      aria-label={t.language}
      value={locale.value}
      onChange={(event) => choose(event.currentTarget.value as Locale)}
    >
      {LOCALES.map((each) => (
        <option key={each} value={each} lang={each}>
          {nameOf(each)}
        </option>
      ))}
    </select>
  );
}
