/** How strongly a clue pulls a guesser towards each word on the table, from 0 to 1. */
import type { Knowledge } from "./knowledge.ts";
import { type Board, boardOf, pathsFrom } from "./paths.ts";
import { readingsOf } from "./reading/read.ts";
import type { Meaning } from "./reading/relatives.ts";

/**
 * The log of the odds that a card is meant, fitted to the tuning clues. A word with many links has
 * many paths by chance, so paths are divided by a power of the clue's mass, and of the card's.
 */
const ONE = 2.6;
const TWO = { weight: 0.72, gain: 23, clue: 0.46, card: 0.05 };
const THREE = { weight: 1.45, gain: 49, clue: 0.9, card: 1.1 };
const relative = (mass: number): number => (mass + 5) / 30;

/** The pull of each unit of that, which puts the plainest links near 1. */
const UNIT = 0.084;
/** A pull below this is a long shot. */
export const FAINT = 0.2;
/** What a link needs: a pull that is beyond chance, or a lesser one that stands out on its board. */
const LINK = { plain: 0.27, least: 0.12, lead: 0.06 };

export function pullsOf(knowledge: Knowledge, meaning: Meaning, board: Board): number[] {
  const { one, two, three, mass } = pathsFrom(knowledge, meaning, board);
  const twoGain = TWO.gain / relative(mass) ** TWO.clue;
  const threeGain = THREE.gain / relative(mass) ** THREE.clue;
  return board.masses.map((card, place) => {
    const odds =
      ONE * (one[place] ?? 0) +
      TWO.weight * Math.log1p((twoGain * (two[place] ?? 0)) / relative(card) ** TWO.card) +
      THREE.weight * Math.log1p((threeGain * (three[place] ?? 0)) / relative(card) ** THREE.card);
    return Math.min(1, UNIT * odds);
  });
}

export interface Understanding {
  pulls: number[];
  /** What the clue was taken for, where that is in doubt. */
  readAs?: string;
}

/** A doubtful reading must lead clearly to a card, or the word may just be one that is not known. */
const CLEAR = { doubt: 0.3, slip: 0.4 };
/** How much better it must fit than the word as it stands. */
const BENEFIT = 0.1;

/** The reading that best fits the `open` places. Null if the clue is unknown. */
export function understand(
  knowledge: Knowledge,
  clue: string,
  board: Board,
  open: readonly number[] = [...board.masses.keys()],
): Understanding | null {
  let best: Understanding | null = null;
  let bestPull = -1;
  for (const { meaning, sureness, as, slip } of readingsOf(knowledge, clue)) {
    const pulls = pullsOf(knowledge, meaning, board).map((pull) => sureness * pull);
    const most = strongest(open, pulls);
    if (most <= bestPull || (as && most < (slip ? CLEAR.slip : CLEAR.doubt))) continue;
    [best, bestPull] = [{ pulls, readAs: as }, as ? most : most + BENEFIT];
  }
  return best;
}

export const strongest = (places: readonly number[], pulls: readonly number[]): number =>
  Math.max(0, ...places.map((place) => pulls[place] ?? 0));

/**
 * Whether the clue leads to one of the places. If not, the best of them is only the least unrelated,
 * and choosing it would be a blind guess. Chance is what the best fifth of the board still reaches.
 */
export function hasLink(places: readonly number[], pulls: readonly number[]): boolean {
  const chance = pulls.toSorted((a, b) => b - a)[Math.max(2, Math.floor(pulls.length / 5))] ?? 0;
  const needed = Math.min(LINK.plain, Math.max(LINK.least, chance + LINK.lead));
  return strongest(places, pulls) >= needed;
}

/** The places from the most pulled to the least. */
export function byPull(places: readonly number[], pulls: readonly number[]): number[] {
  return places.toSorted((a, b) => (pulls[b] ?? 0) - (pulls[a] ?? 0));
}

/**
 * The strength of a clue for each word: under 0.15 for an unrelated one, 0.45 for a fair link and
 * 0.7 or more for a plain one. All are 0 for an unknown clue. Asking again about the same words is
 * much quicker than asking about others.
 */
export function clueStrengths(
  knowledge: Knowledge,
  clue: string,
  words: readonly string[],
): number[] {
  return understand(knowledge, clue, boardOf(knowledge, words))?.pulls ?? words.map(() => 0);
}

/** The words in the order that an operative would try them. Empty where it would try none. */
export function rankWords(
  knowledge: Knowledge,
  clue: string,
  words: readonly string[],
): { ranking: string[]; readAs?: string } {
  const places = [...words.keys()];
  const { pulls = [], readAs } = understand(knowledge, clue, boardOf(knowledge, words)) ?? {};
  if (!hasLink(places, pulls)) return { ranking: [] };
  return { ranking: byPull(places, pulls).map((place) => words[place] ?? ""), readAs };
}
