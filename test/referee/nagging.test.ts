import { expect, test } from "vitest";
import { tryOrdinaryWords } from "./nagging.ts";

// Related cards count too, so this is an upper bound on the clues held back for nothing.
test.each(["es", "en"])(
  "at most 3 in 100 ordinary clues are held back in %s",
  (language) => {
    const { words, held, trials } = tryOrdinaryWords(language);
    expect(new Set(words).size).toBe(1000);
    expect(held.length / trials).toBeLessThanOrEqual(0.03);
    expect(held.filter(({ verdict }) => verdict === "refused")).toEqual([]);
  },
  60_000,
);
