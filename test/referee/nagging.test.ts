import { expect, test } from "vitest";
import { tryOrdinaryWords } from "./nagging.ts";

/** In 1,000 clues, just over today's figures. No language may pass 30. */
const CEILINGS = {
  es: 3,
  en: 3,
  pt: 10,
  fr: 8,
  de: 10,
  it: 10,
  ca: 10,
  nl: 13,
  pl: 8,
  tr: 7,
  ru: 6,
  ja: 13,
};

// Related cards count too, so this is an upper bound on the clues held back for nothing.
test.each(Object.entries(CEILINGS))(
  "in %s, at most %i in 1,000 ordinary clues are held back, and none is refused",
  (language, ceiling) => {
    const { words, held, trials } = tryOrdinaryWords(language);
    expect(new Set(words).size).toBeGreaterThanOrEqual(
      ["es", "en"].includes(language) ? 1000 : 500,
    );
    expect((1000 * held.length) / trials).toBeLessThanOrEqual(ceiling);
    expect(held.filter(({ verdict }) => verdict === "refused")).toEqual([]);
  },
);
