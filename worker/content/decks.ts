/** Every deck's words, for the Worker. The page fetches one deck at a time: web/net/decks.ts. */
import words from "../generated/words.json";

const LINES: ReadonlyMap<string, string> = new Map(Object.entries(words));

/** As the deck's file spells them. Empty for an unknown id, which an old room may still hold. */
export function deckWords(id: string): readonly string[] {
  return LINES.get(id)?.split("\n") ?? [];
}
