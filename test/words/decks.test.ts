import { describe, expect, test } from "vitest";
import { DECK_EN } from "../../worker/words/deck-en.ts";
import { DECK_ES } from "../../worker/words/deck-es.ts";

describe.each([
  ["English", DECK_EN],
  ["Spanish", DECK_ES],
])("the %s deck", (_, deck) => {
  test("has at least 400 words, all distinct", () => {
    expect(deck.length).toBeGreaterThanOrEqual(400);
    expect(new Set(deck.map((word) => word.toLowerCase())).size).toBe(deck.length);
  });

  test("has only words of up to 12 letters", () => {
    expect(deck.filter((word) => !/^\p{L}{1,12}$/u.test(word))).toEqual([]);
  });

  test("is in NFC", () => {
    expect(deck.filter((word) => word !== word.normalize("NFC"))).toEqual([]);
  });
});
