import { defaultDeck, LANGUAGES } from "../../worker/content/catalog.ts";
import { deckWords } from "../../worker/content/decks.ts";

/** Each language's default deck. */
export const MAIN_DECKS: Record<string, readonly string[]> = Object.fromEntries(
  LANGUAGES.map(({ id }) => [id, deckWords(defaultDeck(id) ?? id)]),
);
