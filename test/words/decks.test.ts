import { describe, expect, test } from "vitest";
import { DECKS, defaultDeck, LANGUAGES } from "../../worker/content/catalog.ts";
import { deckWords } from "../../worker/content/decks.ts";

describe.each("ca de en es fr it ja nl pl pt ru tr".split(" "))("%s", (language) => {
  test("has a main deck of at least 400 single words, of up to 12 letters", () => {
    expect(defaultDeck(language)).toBe(language);
    const words = deckWords(language);
    expect(words.length).toBeGreaterThanOrEqual(400);
    expect(words.filter((word) => !/^[\p{L}·]{1,12}$/u.test(word))).toEqual([]);
  });
});

test.each(["es", "en"])("%s has a second general deck, six packs and computers", (language) => {
  const first = new Set(deckWords(language));
  const second = deckWords(`${language}-more`).filter((word) => !first.has(word.toUpperCase()));
  expect(second.length).toBeGreaterThanOrEqual(400);
  const large = DECKS.filter((deck) => deck.language === language && deck.size >= 100);
  expect(large.length).toBeGreaterThanOrEqual(8);
  expect(LANGUAGES.find(({ id }) => id === language).computers).toBe(true);
});

test("the catalog gives each deck's true size", () => {
  expect(DECKS.map(({ size }) => size)).toEqual(DECKS.map(({ id }) => deckWords(id).length));
});

test("an unknown deck has no words, and an unknown language no deck", () => {
  expect(deckWords("constructor")).toEqual([]);
  expect(defaultDeck("xx")).toBeUndefined();
});
