/** Every deck's words, for the Worker. The page fetches one deck at a time: web/net/decks.ts. */
import words from "../generated/words.json";
import { defaultDeck, LANGUAGES } from "./catalog.ts";

const LINES: ReadonlyMap<string, string> = new Map(Object.entries(words));

/** As the deck's file spells them. Empty for an unknown id, which an old room may still hold. */
export function deckWords(id: string): readonly string[] {
  return LINES.get(id)?.split("\n") ?? [];
}

/** Each language's default deck. */
export const MAIN_DECKS: Record<string, readonly string[]> = Object.fromEntries(
  LANGUAGES.map(({ id }) => [id, deckWords(defaultDeck(id) ?? id)]),
);
