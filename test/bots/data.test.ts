import { describe, expect, test } from "vitest";
import { dataFiles, parseData } from "../../cli/bots/data.ts";
import { scoreOperative } from "../../cli/bots/score.ts";
import { MAIN_DECKS } from "../../cli/content/main-decks.ts";

describe.each(["es", "en"])("the data in %s", (language) => {
  const data = parseData(language, dataFiles(language));

  test("has no malformed line", () => {
    expect(data.problems).toEqual([]);
  });

  test("gives every deck word 60 or more associates", () => {
    const counts = new Map(
      data.cards.map(({ head, grades }) => [head, new Set(grades.flat()).size]),
    );
    expect(MAIN_DECKS[language].filter((word) => !(counts.get(word) >= 60))).toEqual([]);
  });

  test("has a clue of the first grade for every deck word", () => {
    const clued = new Set(data.clues.flatMap(({ grades }) => grades[0]));
    expect(MAIN_DECKS[language].filter((word) => !clued.has(word))).toEqual([]);
  });

  test("lets the operative find an intended card for 95% of the held-out clues", () => {
    const { clues, hits } = scoreOperative(language, "clues-held-out");
    expect(clues).toBe(300);
    expect(hits / clues).toBeGreaterThanOrEqual(0.95);
  });

  test.each(["informal", "strangers"])("gets the held-out %s clues right, or says so", (kind) => {
    const { clues, hits, unknown } = scoreOperative(language, `${kind}-held-out`);
    expect(clues).toBe(200);
    expect(hits / clues).toBeGreaterThanOrEqual(0.94);
    expect((clues - hits - unknown) / clues).toBeLessThanOrEqual(0.04);
  });

  test("has 12,000 headwords with 12 or more associates", () => {
    const associates = new Map();
    for (const { head, grades } of [...data.web, ...data.cards]) {
      const key = head.toLowerCase();
      associates.set(key, new Set([...(associates.get(key) ?? []), ...grades.flat()]));
    }
    const deep = [...associates.values()].filter(({ size }) => size >= 12);
    expect(deep.length).toBeGreaterThanOrEqual(12_000);
  });
});

test("a malformed line is named, and the rest are read", () => {
  const text = "\uFEFF# note\r\nsea: WAVE | crab |\r\nsky STAR | |\nsun: STAR |\nmoon: LU/NA | |\n";
  const { clues, problems } = parseData("en", new Map([["clues.txt", text]]));
  expect(clues).toEqual([{ head: "sea", grades: [["WAVE"], ["crab"], []] }]);
  expect(problems).toEqual([
    expect.stringMatching(/clues.txt:3: .*colon/),
    expect.stringMatching(/clues.txt:4: .*three grades/),
    expect.stringMatching(/clues.txt:5: "LU\/NA" is not a single word/),
  ]);
});
