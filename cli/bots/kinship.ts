import type { Term } from "./links.ts";

/** How alike each two cards are, row by row: the cosine of the terms that lead to them. */
export function kinshipOf(terms: readonly Term[], cards: number): Float64Array {
  const shared = new Float64Array(cards * cards);
  for (const { links } of terms) {
    // A word that fits half the deck says little about any two cards.
    const rarity = Math.log(cards / links.size) ** 2;
    const row = [...links];
    for (const [a, first] of row) {
      for (const [b, second] of row) {
        shared[a * cards + b] =
          (shared[a * cards + b] ?? 0) + rarity * first.likely * second.likely;
      }
    }
  }
  const size = (card: number): number => Math.sqrt(shared[card * cards + card] || 1);
  return shared.map((sum, at) => sum / size(Math.floor(at / cards)) / size(at % cards));
}
