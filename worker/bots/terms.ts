/** Finding words among the sorted terms, and in the dictionary. */
import type { Knowledge } from "./knowledge.ts";

/** Lower-case letters and digits with no accents. Ñ becomes n, since some keyboards lack it. */
export function keyOf(text: string): string {
  if (/^[a-z]*$/.test(text)) return text;
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export const spellingOf = ({ keys, spellings }: Knowledge, term: number): string =>
  spellings[term] || (keys[term] ?? "");

export const massOf = ({ web }: Knowledge, term: number): number => web.masses[term] ?? 0;

/** Every place where a sorted list has this text. */
export function placesOf(sorted: readonly string[], text: string): number[] {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? "") < text) low = middle + 1;
    else high = middle;
  }
  const places: number[] = [];
  while (sorted[low] === text) places.push(low++);
  return places;
}

/** There are several where only an accent tells words apart. */
export const termsWithKey = ({ keys }: Knowledge, key: string): number[] => placesOf(keys, key);

/** With these, about one made-up word in 300 passes for real. */
export const DICTIONARY_BYTES = 2 ** 17;
const HASHES = 6;

/** The bits that stand for a lower-case word in the dictionary's filter. */
export function dictionaryBits(word: string): number[] {
  let [first, step] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < word.length; at++) {
    first = Math.imul(first ^ word.charCodeAt(at), 0x01000193);
    step = Math.imul(step ^ word.charCodeAt(at), 0x5bd1e995) ^ (step >>> 15);
  }
  const bits: number[] = [];
  for (let n = 0; n < HASHES; n++) bits.push(((first + n * step) >>> 7) % (8 * DICTIONARY_BYTES));
  return bits;
}

export function inDictionary({ dictionary }: Knowledge, word: string): boolean {
  return dictionaryBits(word).every((bit) => (dictionary[bit >> 3] ?? 0) & (1 << (bit & 7)));
}
