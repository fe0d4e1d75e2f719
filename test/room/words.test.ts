import { expect, test } from "vitest";
import { MAIN_DECKS } from "../../cli/content/main-decks.ts";
import { drawWords } from "../../worker/words/draw.ts";
import { startGame, Table } from "../support/memory-table.ts";
import { seeded } from "../support/seeded.ts";

const list = (size) => Array.from({ length: size }, (_, at) => `Ñu ${at}`);

function boards(table, games) {
  return Array.from({ length: games }, () => {
    table.hibernate();
    table.host.must("start");
    table.host.must("end-game");
    return table.game.cards.map((card) => card.word);
  });
}

test.each([
  ["the Spanish deck", "es", null, 0],
  ["the English deck", "en", null, 0],
  ["an own list", "es", "custom", 60],
  ["a list mixed with a deck", "en", "mixed", 60],
  ["the longest list mixed with a deck", "es", "mixed", 5000],
])("no word of %s repeats until all have been played", (_, language, use, size) => {
  const table = new Table({ language });
  if (use) table.host.must("words", { words: list(size), use });
  const pool = [...(use === "custom" ? [] : MAIN_DECKS[language]), ...list(size)];
  const played = boards(table, Math.ceil(pool.length / 25));
  expect(new Set(played.slice(0, -1).flat()).size).toBe((played.length - 1) * 25);
  expect(new Set(played.flat())).toEqual(new Set(pool));
});

test.each([25, 26, 49, 50, 75, 110])("a pool of %i keeps boards apart as far as it can", (size) => {
  const random = seeded(size);
  let last = { words: [], used: [] };
  for (let game = 0; game < 40; game++) {
    const next = drawWords([], list(size), last.used, random);
    expect(new Set(next.words).size).toBe(25);
    const repeated = next.words.filter((word) => last.words.includes(word));
    expect(repeated).toHaveLength(game ? Math.max(0, 50 - size) : 0);
    last = next;
  }
});

test("a game in another language makes the room forget nothing", () => {
  const table = new Table();
  const spanish = boards(table, 8);
  table.host.must("settings", { settings: { language: "en" } });
  boards(table, 1);
  table.host.must("settings", { settings: { language: "es" } });
  expect(new Set([...spanish, ...boards(table, 7)].flat()).size).toBe(15 * 25);
});

test("a short list shows when mixed, and a word that the deck also has shows once", () => {
  const table = new Table();
  const words = [...list(3), MAIN_DECKS.es[0].toLowerCase()];
  table.host.must("words", { words, use: "mixed" });
  const played = boards(table, 16);
  expect(played[0]).toEqual(expect.arrayContaining(words));
  expect(played.flat()).not.toContain(MAIN_DECKS.es[0]);
});

test.each([
  ["24 words", list(24), "few-words"],
  ["25 that are 24", [...list(24), " ñu  0"], "few-words"],
  ["25", list(25), "ack"],
  ["5,001", list(5001), "many-words"],
  ["5,000 of 30 characters", list(5000).map((word) => word.padEnd(30, "é")), "ack"],
  ["one of 31", [...list(25), "x".repeat(31)], "bad-word"],
  ["a blank", [...list(25), " "], "bad-word"],
])("an own list of %s", (_, words, answer) => {
  expect(new Table().host.send("words", { words, use: "custom" })).toBe(answer);
});

test("own words cannot be chosen before there are any", () => {
  expect(new Table({ words: "custom" }).host.send("start")).toBe("few-words");
});

test("computers play with own words, unless these are in a language that they lack", () => {
  const { host } = new Table({ words: "mixed" });
  host.must("add-computer", { seat: "red-operative" });
  host.must("words", { words: list(25), use: "custom" });
  const german = { id: "w", words: list(25), use: "custom", language: "de" };
  const answer = host.write(host.command("words", german));
  expect(answer).toEqual({ type: "refused", id: "w", code: "computers-need-deck" });
});

test("a move writes one row, and the list is not in it", () => {
  const table = startGame();
  table.host.must("end-game");
  table.host.must("words", { words: list(5000), use: "custom" });
  table.host.must("start");
  const rows = table.rowsWritten;
  expect(table.play("clue").rowsWritten).toBe(rows + 1);
  expect(table.slots.get(0).match(/Ñu/g)).toHaveLength(25);
});
