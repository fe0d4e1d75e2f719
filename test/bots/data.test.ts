import { describe, expect, test } from "vitest";
import { dataFiles, parseData } from "../../cli/bots/data.ts";
import { scoreOperative } from "../../cli/bots/score.ts";
import { DECKS } from "../../worker/words/draw.ts";

describe.each(["es", "en"])("the data in %s", (language) => {
  const data = parseData(language, dataFiles(language));

  test("has no malformed line", () => {
    expect(data.problems).toEqual([]);
  });

  test("gives every deck word 60 or more associates", () => {
    const counts = new Map(
      data.cards.map(({ head, grades }) => [head, new Set(grades.flat()).size]),
    );
    expect(DECKS[language].filter((word) => !(counts.get(word) >= 60))).toEqual([]);
  });

  test("has a clue of the first grade for every deck word", () => {
    const clued = new Set(data.clues.flatMap(({ grades }) => grades[0]));
    expect(DECKS[language].filter((word) => !clued.has(word))).toEqual([]);
  });

  test("lets the operative find an intended card for 72% of the held-out clues", () => {
    const { clues, hits } = scoreOperative(language);
    expect(clues).toBe(300);
    expect(hits / clues).toBeGreaterThanOrEqual(0.72);
  });
});

test("a malformed line is named, and the rest are read", () => {
  const text = "\uFEFF# note\r\nsea: WAVE | crab |\r\nsky STAR | |\nsun: STAR |\nmoon: LUNA | |\n";
  const { clues, problems } = parseData("en", new Map([["clues.txt", text]]));
  expect(clues).toEqual([{ head: "sea", grades: [["WAVE"], ["CRAB"], []] }]);
  expect(problems).toEqual([
    expect.stringMatching(/clues.txt:3: .*colon/),
    expect.stringMatching(/clues.txt:4: .*three grades/),
    expect.stringMatching(/clues.txt:5: LUNA is not in the deck/),
  ]);
});
