/** What there is to play with, without the words. cli/content makes it from the folders here. */
import type { Language } from "../game/types.ts";
import decks from "../generated/decks.json";
import languages from "../generated/languages.json";

export interface LanguageEntry {
  id: Language;
  /** What the language calls itself. */
  name: string;
  /** Whether it has the associations that computer players need. */
  computers: boolean;
}

export interface Deck {
  id: string;
  /** Null for pictures. */
  language: Language | null;
  name: string;
  size: number;
}

export const LANGUAGES: readonly LanguageEntry[] = languages;

/** In each language, the default deck comes first. */
export const DECKS: readonly Deck[] = decks;

/** The id of a language's default deck, or undefined if there is no such language. */
export function defaultDeck(language: Language): string | undefined {
  return DECKS.find((deck) => deck.language === language)?.id;
}
