/** Taking in a host's own words. */
import type { Language } from "../game/types.ts";
import type { Command } from "../protocol/commands.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { OwnList } from "../protocol/own-list.ts";
import type { Refusal } from "../protocol/refusals.ts";
import { lengthOf, tidy } from "../protocol/text.ts";
import { capitals } from "../words/capitals.ts";

export function checkList(
  { words, translations }: Command<"words">,
  language: Language,
): OwnList | Refusal {
  if (words.length > LIMITS.customWords) return { code: "many-words" };
  if (translations.length && translations.length !== words.length) return { code: "bad-message" };
  const entries = new Map<string, [word: string, translation: string]>();
  for (const [at, typed] of words.entries()) {
    const [word, translation] = [tidy(typed), tidy(translations[at] ?? "")];
    const long = lengthOf(word) > LIMITS.wordLength || lengthOf(translation) > LIMITS.wordLength;
    if (!word || long) return { code: "bad-word" };
    entries.set(capitals(word, language), [word, translation]);
  }
  const kept = [...entries.values()];
  return {
    words: kept.map(([word]) => word),
    translations: kept.some(([, each]) => each) ? kept.map(([, each]) => each) : [],
  };
}
