import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { deckWords } from "../../worker/content/decks.ts";
import { startGame, Table } from "../support/memory-table.ts";

const PICTURES = deckWords("pictures");

const LOCALES = readdirSync("web/locales").filter((name) => !name.includes("."));

test.each(LOCALES)("each of at least 300 pictures has a name of its own in %s", async (locale) => {
  const { names } = (await import(`../../web/locales/${locale}/pictures.ts`)).texts;
  expect(PICTURES.length).toBeGreaterThanOrEqual(300);
  expect(Object.keys(names).toSorted()).toEqual(PICTURES.toSorted());
  expect(new Set(Object.values(names)).size).toBe(PICTURES.length);
});

test.each([
  ["pictures", "5x4", 1],
  ["picture-pairs", "5x4", 2],
  ["picture-pairs", "5x5", 2],
])("%s on %s shows %i a card, and none twice until all have been shown", (deck, board, each) => {
  const table = new Table({ decks: [deck], board });
  const shown = [];
  while (shown.length < 2 * PICTURES.length) {
    table.host.must("start");
    const cards = table.game.cards.map(({ word }) => word.split("+"));
    expect(table.game.faces).toBe("pictures");
    expect(cards.map(({ length }) => length)).toEqual(Array(board === "5x4" ? 20 : 25).fill(each));
    expect(new Set(cards.flat()).size).toBe(cards.length * each);
    shown.push(...cards.flat());
    table.host.must("end-game");
  }
  const whole = PICTURES.length - (PICTURES.length % (table.game.cards.length * each));
  expect(new Set(shown.slice(0, whole)).size).toBe(whole);
  expect(new Set(shown)).toEqual(new Set(PICTURES));
});

test("a picture's own name is a legal clue, and two words are not", () => {
  const { giver, game } = startGame({ language: "en", decks: ["pictures"] });
  const { word } = game.cards.find(({ word }) => /^[a-z]+$/.test(word));
  expect(giver.send("clue", { word: "two words", number: 1 })).toBe("clue-refused");
  expect(giver.send("clue", { word, number: 1 })).toBe("ack");
});

test("computers cannot play pictures", () => {
  const { host, room } = new Table({ decks: ["pictures"] });
  expect(room.computers).toBe(false);
  expect(host.send("add-computer", { seat: "red-operative" })).toBe("computers-need-deck");
  host.must("settings", { settings: { decks: ["es"] } });
  host.must("add-computer", { seat: "red-operative" });
  expect(host.send("settings", { settings: { decks: ["pictures"] } })).toBe("computers-need-deck");
});

test("the latest choice between pictures and own words is what is dealt", () => {
  const table = new Table({ decks: ["pictures"] });
  table.host.must("words", { words: ["ñu"], use: "mixed" });
  expect(table.room.settings.decks).toEqual(["es"]);
  table.host.must("start");
  const words = table.game.cards.map(({ word }) => word);
  expect(table.game.faces).toBe("words");
  expect(words.filter((word) => !deckWords("es").includes(word))).toEqual(["ñu"]);
  table.host.must("end-game");
  table.host.must("settings", { settings: { decks: ["picture-pairs"] } });
  table.host.must("start");
  expect(table.game.faces).toBe("pictures");
});
