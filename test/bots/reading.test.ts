import { expect, test } from "vitest";
import { seeded } from "../../cli/bots/seeded.ts";
import { MAIN_DECKS } from "../../cli/content/main-decks.ts";
import { knowledgeOf } from "../../cli/knowledge.ts";
import { rankWords } from "../../worker/bots/association.ts";
import { shuffle } from "../../worker/game/shuffle.ts";

const rank = (language, clue, words) => rankWords(knowledgeOf(language), clue, words);

/** The card, and 24 others of the main deck. */
function boardWith(language, card, seed) {
  const others = MAIN_DECKS[language].filter((word) => word !== card);
  return [...shuffle(others, seeded(`${card} ${seed}`)).slice(0, 24), card];
}

test.each([
  ["es", "cole", "ESCUELA"],
  ["es", "tele", "PANTALLA"],
  ["es", "póquer", "CARTA"],
  ["es", "Bimbo", "PAN"],
  ["es", "Colgate", "DIENTE"],
  ["es", "bici", "RUEDA"],
  ["es", "Simba", "LEÓN"],
  ["es", "curro", "FÁBRICA"],
  ["es", "cuñado", "BODA"],
  ["es", "sonar", "SUBMARINO"],
  ["en", "fiance", "WEDDING"],
  ["en", "Bali", "ISLAND"],
  ["en", "Canadian", "SYRUP"],
  ["en", "Dory", "REEF"],
  ["en", "Ryder", "GOLF"],
  ["en", "migraine", "BRAIN"],
  ["en", "acne", "CHEEK"],
  ["en", "Monday", "OFFICE"],
  ["en", "tweeter", "SPEAKER"],
])("in %s, %s is read as itself, and finds %s on most boards", (language, clue, card) => {
  const answers = Array.from({ length: 20 }, (_, seed) =>
    rank(language, clue, boardWith(language, card, seed)),
  );
  expect(answers.flatMap(({ readAs }) => readAs ?? [])).toEqual([]);
  // Another card may fit as well: sonar is also what a bell does.
  expect(answers.filter(({ ranking }) => ranking[0] === card).length).toBeGreaterThanOrEqual(14);
});

test.each([
  ["es", "cole", ["LECHUGA", "ENSALADA"]],
  ["es", "sonar", ["ALMOHADA", "PIJAMA"]],
  ["en", "Ryder", ["RODEO", "COWBOY"]],
  ["en", "carpet", ["HAMSTER", "TAXI"]],
])("in %s, %s is not taken for a look-alike", (language, clue, words) => {
  expect(rank(language, clue, words).readAs).toBeUndefined();
});

test.each([
  ["es", "azafta", "azafata", "AVIÓN"],
  ["en", "pasport", "passport", "AIRPORT"],
  ["en", "monkeyfood", "monkey + food", "BANANA"],
])("in %s, %s is shown to be read as %s", (language, clue, readAs, card) => {
  expect(rank(language, clue, boardWith(language, card, 0)).readAs).toBe(readAs);
});

test.each([
  ["es", "zzxqk", ["MESA", "ABEJA", "TORNILLO"]],
  ["es", "álgebra", ["JAMÓN", "ABEJA", "TOALLA"]],
  ["en", "algebra", ["GRAVY", "WASP", "TOWEL"]],
  ["en", "fruit", ["zzxqk", "qqzxw"]],
  ["en", "fruit", []],
])("in %s, %s ranks nothing among %j", (language, clue, words) => {
  expect(rank(language, clue, words).ranking).toEqual([]);
});

test.each([
  ["es", "miedo", "TEMBLANDO", ["IMPUESTOS", "TEMBLANDO", "Buenos Aires", "el queso"]],
  ["es", "tango", "Buenos Aires", ["IMPUESTOS", "TEMBLANDO", "Buenos Aires", "el queso"]],
  ["en", "joke", "LAUGHED", ["TAXES", "LAUGHED", "New York", "the cheese"]],
  ["en", "cheddar", "the cheese", ["TAXES", "LAUGHED", "New York", "the cheese"]],
])("in %s, %s finds %s, a card of no deck", (language, clue, card, words) => {
  expect(rank(language, clue, words).ranking[0]).toBe(card);
});
