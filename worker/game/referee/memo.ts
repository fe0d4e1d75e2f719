import type { Grammar } from "./grammar.ts";

/** Enough for a whole deck and the clues tried on it, at a few kilobytes each. */
const CAPACITY = 1000;

/** Remembers a reading for each language, and forgets the oldest once it is full. */
export function memo<T>(
  read: (text: string, grammar: Grammar) => T,
): (text: string, grammar: Grammar) => T {
  const caches = new Map<Grammar, Map<string, T>>();
  return (text, grammar) => {
    const cache = caches.get(grammar) ?? new Map<string, T>();
    const known = cache.get(text);
    if (known !== undefined) return known;
    if (cache.size >= CAPACITY) cache.delete(cache.keys().next().value ?? "");
    const value = read(text, grammar);
    caches.set(grammar, cache.set(text, value));
    return value;
  };
}
