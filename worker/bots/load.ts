import type { Language } from "../game/types.ts";
import type { Draft } from "../protocol/commands.ts";
import type { View } from "../protocol/view.ts";
import { decide } from "./decide.ts";
import { type Knowledge, openKnowledge } from "./knowledge.ts";

/** Written by cli/knowledge.ts, and imported only when a computer player first has to move. */
const FILES = {
  es: () => import("./compiled/es.bin"),
  en: () => import("./compiled/en.bin"),
};

const opened: Partial<Record<Language, Knowledge>> = {};

export async function loadMind(language: Language): Promise<(view: View) => Draft | null> {
  const knowledge = opened[language] ?? openKnowledge(language, (await FILES[language]()).default);
  opened[language] = knowledge;
  return (view) => decide(view, knowledge);
}
