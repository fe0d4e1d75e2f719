/** The computers' knowledge in the Worker: compiled by cli/knowledge.ts, imported on first need. */
import type { Language } from "../game/types.ts";
import { ASSOCIATIONS } from "../generated/associations.ts";
import type { Draft } from "../protocol/commands.ts";
import type { View } from "../protocol/view.ts";
import { decide } from "./decide.ts";
import { type Knowledge, openKnowledge } from "./knowledge.ts";
import { meaningOfCard } from "./paths.ts";

const opened: Partial<Record<Language, Knowledge>> = {};

/** Undefined for a language that has no associations. */
export async function loadKnowledge(language: Language): Promise<Knowledge | undefined> {
  const file = await ASSOCIATIONS[language]?.();
  opened[language] ??= file && openKnowledge(language, file.default);
  return opened[language];
}

export async function loadMind(language: Language): Promise<(view: View) => Draft | null> {
  const knowledge = await loadKnowledge(language);
  return (view) => (knowledge ? decide(view, knowledge) : null);
}

/** Those of the words that computers can neither clue nor guess. */
export async function unknownWords(
  language: Language,
  words: readonly string[],
): Promise<string[]> {
  const knowledge = await loadKnowledge(language);
  return words.filter((word) => !knowledge || !meaningOfCard(knowledge, word).size);
}
