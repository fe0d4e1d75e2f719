/** Where a long word may break, by TeX's patterns. Many browsers have no dictionary of their own. */
import { tooLong } from "./fit-word.ts";

type Patterns = { hyphenateSync(text: string): string };

const PATTERNS: Record<string, () => Promise<{ default: Patterns }>> = {
  ca: () => import("hyphen/ca"),
  de: () => import("hyphen/de"),
  el: () => import("hyphen/el"),
  en: () => import("hyphen/en"),
  es: () => import("hyphen/es"),
  fr: () => import("hyphen/fr"),
  it: () => import("hyphen/it"),
  nl: () => import("hyphen/nl"),
  pl: () => import("hyphen/pl"),
  pt: () => import("hyphen/pt"),
  ru: () => import("hyphen/ru"),
  tr: () => import("hyphen/tr"),
};

/** A word in one of these scripts is not in the language of a list that uses another. */
const SCRIPTS: [script: RegExp, language: string][] = [
  [/\p{sc=Greek}/u, "el"],
  [/\p{sc=Cyrillic}/u, "ru"],
];

/** A break that would leave fewer than three letters on one side. */
const NEAR_AN_END = /(?<=^.{1,2})\u00ad|\u00ad(?=.{1,2}$)/gu;

/** The entry with soft hyphens in those of its words that are too long for a phone's card. */
export async function hyphenate(entry: string, language: string): Promise<string> {
  const [, spelt = language] = SCRIPTS.find(([script]) => script.test(entry)) ?? [];
  const patterns = (await PATTERNS[spelt]?.())?.default;
  return entry.replace(/\p{L}+/gu, (word) =>
    patterns && tooLong(word) ? patterns.hyphenateSync(word).replace(NEAR_AN_END, "") : word,
  );
}
