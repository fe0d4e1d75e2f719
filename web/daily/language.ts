import { SITE } from "../../worker/content/site.ts";
import type { Language } from "../../worker/game/types.ts";
import LANGUAGES from "../../worker/generated/daily.json";
import { locale } from "../locales/index.ts";
import { allPlays } from "./progress.ts";

/**
 * The puzzle's language where the address names none. A visitor whose own has no puzzles gets the
 * one that they played last, or else another that their browser asks for.
 */
export function usualLanguage(): Language {
  const plays = allPlays();
  const lastDay = Object.keys(plays).sort().at(-1) ?? "";
  const wishes = [
    locale.value,
    ...Object.keys(plays[lastDay] ?? {}).reverse(),
    ...navigator.languages.map((tag) => tag.replace(/-.*/, "")),
    SITE.language,
  ];
  return wishes.find((wish) => LANGUAGES.includes(wish)) ?? "en";
}
