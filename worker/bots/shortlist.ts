import type { Stake } from "./forecast.ts";
import { FULL, type Knowledge } from "./knowledge.ts";
import type { Board } from "./pull.ts";

const HARM = { rival: 0.7, bystander: 0.6, assassin: 10 };

/** The clues that lead to an own word, in a rough order that is cheap to work out. */
export function shortlist(knowledge: Knowledge, board: Board, stakes: readonly Stake[]): number[] {
  const { clueStarts, clueTerms, clueLikely, textStarts } = knowledge;
  const worth = new Float32Array(textStarts.length);
  const useful = new Set<number>();
  for (const { place, card, weight } of board.standIns) {
    const stake = stakes[place];
    if (!stake) continue;
    for (let at = clueStarts[card] ?? 0; at < (clueStarts[card + 1] ?? 0); at++) {
      const term = clueTerms[at] ?? 0;
      const pull = (weight * (clueLikely[at] ?? 0)) / FULL;
      // The root lets two fair links outrank one perfect link.
      worth[term] = (worth[term] ?? 0) + (stake === "own" ? Math.sqrt(pull) : -HARM[stake] * pull);
      if (stake === "own") useful.add(term);
    }
  }
  return [...useful].sort((a, b) => (worth[b] ?? 0) - (worth[a] ?? 0));
}
