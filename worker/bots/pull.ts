/** How strongly a clue pulls a guesser towards each word on the table, from 0 to 1. */
import { FULL, type Knowledge } from "./knowledge.ts";
import { readClue } from "./reading/read.ts";
import { plain, spellingOf, termsWithKey } from "./terms.ts";

/** A card of the deck that stands for the word at a place on the table. */
interface StandIn {
  place: number;
  card: number;
  weight: number;
}

export interface Board {
  size: number;
  standIns: StandIn[];
}

/** The most that links through other cards can add up to. */
const SECOND_ORDER = 0.6;
const SECOND_ORDER_GAIN = 2.5;

/** A word from outside the deck is judged by the few cards that it calls to mind most. */
function standInsFor(knowledge: Knowledge, word: string, place: number): StandIn[] {
  const { cardTerms, linkStarts, linkCards, linkLikely } = knowledge;
  const named = termsWithKey(knowledge, plain(word.trim())).filter((term) =>
    cardTerms.includes(term),
  );
  const term = named.find((each) => spellingOf(knowledge, each) === word.toLowerCase()) ?? named[0];
  if (term !== undefined) return [{ place, card: cardTerms.indexOf(term), weight: 1 }];
  const standIns: StandIn[] = [];
  for (const [each, sureness] of readClue(knowledge, word).flatMap((part) => [...part])) {
    for (let link = linkStarts[each] ?? 0; link < (linkStarts[each + 1] ?? 0); link++) {
      const weight = (sureness * (linkLikely[link] ?? 0)) / FULL;
      standIns.push({ place, card: linkCards[link] ?? 0, weight: weight * 0.7 });
    }
  }
  return standIns.sort((a, b) => b.weight - a.weight).slice(0, 3);
}

export function boardOf(knowledge: Knowledge, words: readonly string[]): Board {
  const standIns = words.flatMap((word, place) => standInsFor(knowledge, word, place));
  return { size: words.length, standIns };
}

/** `strengths` is `linkLikely` for a best estimate, or `linkMost` for a wary one. */
export function termPull(
  knowledge: Pick<Knowledge, "linkStarts" | "linkCards" | "linkLikely" | "kinship" | "cardTerms">,
  term: number,
  board: Board,
  strengths: Uint8Array = knowledge.linkLikely,
): number[] {
  const { linkStarts, linkCards, kinship, cardTerms } = knowledge;
  const [start = 0, end = 0] = linkStarts.subarray(term, term + 2);
  let total = 0;
  for (let link = start; link < end; link++) total += (strengths[link] ?? 0) ** 2;
  const pulls: number[] = Array(board.size).fill(0);
  for (const { place, card, weight } of board.standIns) {
    const row = card * cardTerms.length;
    let direct = 0;
    let akin = 0;
    for (let link = start; link < end; link++) {
      const other = linkCards[link] ?? 0;
      const strength = strengths[link] ?? 0;
      if (other === card) direct = strength / FULL;
      else akin += strength * (kinship[row + other] ?? 0);
    }
    const second =
      SECOND_ORDER * Math.tanh((SECOND_ORDER_GAIN * akin) / FULL / Math.sqrt(total + FULL ** 2));
    pulls[place] = Math.max(pulls[place] ?? 0, weight * either(direct, second));
  }
  return pulls;
}

/** Two independent reasons together. */
const either = (a: number, b: number): number => a + b - a * b;

/** Null if the clue is unknown. */
export function cluePull(knowledge: Knowledge, clue: string, board: Board): number[] | null {
  const parts = readClue(knowledge, clue);
  if (!parts.length) return null;
  let pulls: number[] = Array(board.size).fill(0);
  for (const readings of parts) {
    let part: number[] = Array(board.size).fill(0);
    for (const [term, sureness] of [...readings].sort((a, b) => b[1] - a[1]).slice(0, 8)) {
      const found = termPull(knowledge, term, board);
      part = part.map((pull, place) => Math.max(pull, sureness * (found[place] ?? 0)));
    }
    pulls = pulls.map((pull, place) => either(pull, part[place] ?? 0));
  }
  return pulls;
}

/** The places from the most pulled to the least. */
export function byPull(places: readonly number[], pulls: readonly number[]): number[] {
  return places.toSorted((a, b) => (pulls[b] ?? 0) - (pulls[a] ?? 0));
}

/** The words in the order that an operative would try them. Empty if the clue is unknown. */
export function rankWords(knowledge: Knowledge, clue: string, words: readonly string[]): string[] {
  const pulls = cluePull(knowledge, clue, boardOf(knowledge, words));
  return pulls ? byPull([...words.keys()], pulls).map((place) => words[place] ?? "") : [];
}
