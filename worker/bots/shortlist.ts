/** The clues worth weighing, and those that a table would frown at. */
import type { Stake } from "./clue-value.ts";
import { FULL, type Knowledge } from "./knowledge.ts";
import type { Board } from "./paths.ts";
import { keyOf } from "./terms.ts";

const HARM = { rival: 0.7, bystander: 0.6, assassin: 10 };
/** Roughly what paths of two links add to a direct one, and the most that they can. */
const BY_TWO = { gain: 0.7, most: 0.35 };

/** The clues that lead straight to an own word, in a rough order that is cheap to work out. */
export function shortlist(knowledge: Knowledge, board: Board, stakes: readonly Stake[]): number[] {
  const { size, near, far } = board;
  const own = [...stakes.keys()].filter((place) => stakes[place] === "own");
  const clues: { term: number; worth: number }[] = [];
  const { givable } = knowledge;
  for (let term = 0; term < givable.length; term++) {
    if (!givable[term] || !own.some((place) => near[term * size + place])) continue;
    let worth = 0;
    stakes.forEach((stake, place) => {
      const at = term * size + place;
      // The root lets two fair links outrank one perfect link.
      const pull =
        Math.sqrt((near[at] ?? 0) / FULL) + Math.min(BY_TWO.most, BY_TWO.gain * (far[at] ?? 0));
      if (stake === "own") worth += pull;
      else if (stake) worth -= HARM[stake] * pull * pull;
    });
    clues.push({ term, worth });
  }
  return clues.sort((a, b) => b.worth - a.worth).map(({ term }) => term);
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/**
 * Whether a clue looks made from a card that it points to, or the card from it: par and PAREJA.
 * The referee lets that pass, since it cannot know that the two are related in meaning too.
 */
export function looksDerived(clue: string, card: string): boolean {
  const word = keyOf(clue);
  return card
    .split(/[\s-]+/)
    .map(keyOf)
    .some((part) => {
      const [short = "", long = ""] = [word, part].sort((a, b) => a.length - b.length);
      if (short.length < 3) return false;
      return (
        long.includes(short) ||
        sharedStart(short, long) >= Math.min(4, Math.max(3, short.length - 1))
      );
    });
}
