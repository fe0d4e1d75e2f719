/** Finding words among the sorted terms. */
import type { Knowledge } from "./knowledge.ts";

/** Lower case with no accents. Ñ becomes n too, since some keyboards lack it. */
export function plain(word: string): string {
  return word
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
}

function textOf(text: string, { textStarts }: Knowledge, term: number): string {
  return text.slice(textStarts[term], (textStarts[term + 1] ?? 0) - 1);
}

export const keyOf = (knowledge: Knowledge, term: number): string =>
  textOf(knowledge.keys, knowledge, term);

export const spellingOf = (knowledge: Knowledge, term: number): string =>
  textOf(knowledge.spellings, knowledge, term);

export function linkCount({ linkStarts }: Knowledge, term: number): number {
  return (linkStarts[term + 1] ?? 0) - (linkStarts[term] ?? 0);
}

function firstFrom(knowledge: Knowledge, key: string): number {
  let low = 0;
  let high = knowledge.textStarts.length - 1;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keyOf(knowledge, middle) < key) low = middle + 1;
    else high = middle;
  }
  return low;
}

function termsFrom(knowledge: Knowledge, key: string, fits: (found: string) => boolean): number[] {
  const terms: number[] = [];
  for (let term = firstFrom(knowledge, key); fits(keyOf(knowledge, term)); term++) terms.push(term);
  return terms;
}

/** There are several where only an accent tells words apart. */
export function termsWithKey(knowledge: Knowledge, key: string): number[] {
  return key ? termsFrom(knowledge, key, (found) => found === key) : [];
}

export function termsStartingWith(knowledge: Knowledge, start: string): number[] {
  return start ? termsFrom(knowledge, start, (found) => found.startsWith(start)) : [];
}
