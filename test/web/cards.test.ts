import { expect, test } from "vitest";
import { cardName } from "../../web/game/card-name.ts";
import { tooLong } from "../../web/game/fit-word.ts";
import { hyphenate } from "../../web/game/hyphenate.ts";
import { DECKS } from "../../worker/content/catalog.ts";
import { deckWords } from "../../worker/content/decks.ts";

test.each([
  ["de", "die Straße", "DIE STRAẞE"],
  ["tr", "inci kılıç", "İNCİ KILIÇ"],
  ["en", "inci", "INCI"],
  ["pl", "żółw", "ŻÓŁW"],
  ["ru", "ёж", "ЁЖ"],
  ["ja", "お化け", "お化け"],
])("in %s, %s is called %s", (language, word, name) => {
  expect(cardName({ cards: [{ word }], faces: "words", language }, 0)).toBe(name);
});

test.each([
  ["de", "der Fußgängerüberweg", "der Fuß-gän-ger-über-weg"],
  ["es", "el electroencefalograma", "el elec-tro-en-ce-fa-lo-grama"],
  ["ru", "достопримечательность", "досто-при-ме-ча-тель-ность"],
  ["en", "достопримечательность", "досто-при-ме-ча-тель-ность"],
  ["en", "ελέφαντας", "ελέ-φα-ντας"],
  ["de", "die Straße", "die Straße"],
  ["ja", "スーパーマーケット", "スーパーマーケット"],
])("in %s, %s may break as %s", async (language, entry, broken) => {
  expect((await hyphenate(entry, language)).replaceAll("\u00ad", "-")).toBe(broken);
});

test("no word of a deck makes a page fetch hyphenation patterns", () => {
  const words = DECKS.filter(({ language }) => language).flatMap(({ id }) => deckWords(id));
  expect(words.filter(tooLong)).toEqual([]);
});
