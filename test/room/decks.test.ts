import { expect, test } from "vitest";
import { deckWords } from "../../worker/content/decks.ts";
import { startGame, Table } from "../support/memory-table.ts";

const upper = (words) => words.map((word) => word.toUpperCase());

function deal(table, games) {
  return Array.from({ length: games }).flatMap(() => {
    table.host.must("start");
    table.host.must("end-game");
    return upper(table.game.cards.map(({ word }) => word));
  });
}

test.each([
  [{ language: "en" }, "en", ["en"]],
  [{ language: "es" }, "es", ["es-kids"]],
  [{ decks: ["ru"] }, "ru", ["ru"]],
  [{ decks: ["en", "es", "en"] }, "es", ["en", "es"]],
  [{ decks: ["de"], language: "fr" }, "fr", ["de"]],
  [{ decks: ["es-kids"], language: "en" }, "en", ["en"]],
])("from the Spanish children's pack, %j gives %s and %j", (settings, language, decks) => {
  const table = new Table({ decks: ["es-kids"] });
  table.host.must("settings", { settings });
  expect(table.room.settings).toMatchObject({ language, decks });
});

test.each([[[]], [["nope"]], ["es"], [["es", "pictures"]], [["pictures", "picture-pairs"]]])(
  "decks of %j are refused",
  (decks) => {
    expect(new Table().host.send("settings", { settings: { decks } })).toBe("bad-message");
  },
);

test.each(["5x5", "5x4"])("pooled decks repeat no word until they run out, on %s", (board) => {
  const decks = ["es-kids", "es-food"];
  const pool = new Set(upper(decks.flatMap(deckWords)));
  const table = new Table({ decks, board });
  const dealt = [];
  while (dealt.length < pool.size) dealt.push(...deal(table, 1));
  const whole = pool.size - (pool.size % table.game.cards.length);
  expect(new Set(dealt.slice(0, whole)).size).toBe(whole);
  expect(new Set(dealt)).toEqual(pool);
});

test("a pack that runs out brings no word back to a wider mix", () => {
  const table = new Table({ decks: ["es", "es-kids"] });
  const pool = new Set(upper(["es", "es-kids"].flatMap(deckWords)));
  const seen = new Set(deal(table, 3));
  table.host.must("settings", { settings: { decks: ["es-kids"] } });
  for (const word of deal(table, 8)) seen.add(word);
  table.host.must("settings", { settings: { decks: ["pictures"] } });
  deal(table, 20);
  table.host.must("settings", { settings: { decks: ["es-kids", "es"] } });
  const fresh = deal(table, Math.floor((pool.size - seen.size) / 25));
  expect(fresh.length).toBeGreaterThan(200);
  expect(fresh.filter((word) => seen.has(word))).toEqual([]);
  expect(new Set(fresh).size).toBe(fresh.length);
});

test.each([
  ["5x5", 12],
  ["5x4", 10],
])("a long list mixed with the deck gives a %s board %i cards", (board, share) => {
  const table = new Table({ board });
  const words = Array.from({ length: 400 }, (_, at) => `OWN ${at}`);
  table.host.must("words", { words, use: "mixed" });
  for (let game = 0; game < 10; game++) {
    expect(deal(table, 1).filter((word) => words.includes(word))).toHaveLength(share);
  }
});

test.each([
  ["de", "Maße", "Masse"],
  ["tr", "kır", "kir"],
])("in %s, %s and %s are two cards", (language, ...pair) => {
  const table = new Table({ language });
  table.host.must("words", { words: pair, use: "mixed" });
  table.host.must("start");
  expect(table.game.cards.map(({ word }) => word)).toEqual(expect.arrayContaining(pair));
});

test("a list that another language shortens is not dealt short", () => {
  const table = new Table({ language: "tr" });
  const words = ["kır", "kir", ...Array.from({ length: 23 }, (_, at) => `söz ${at}`)];
  table.host.must("words", { words, use: "custom" });
  table.host.must("settings", { settings: { language: "en" } });
  expect(table.host.send("start")).toBe("few-words");
});

test.each(["classic", "shared"])("in %s, the short board's starter needs all 8", (mode) => {
  const table = startGame({ mode, board: "5x4" });
  const count = (identity) => table.giver.view.key.filter((each) => each === identity).length;
  expect(["red", "blue", "bystander", "assassin"].map(count)).toEqual([8, 7, 4, 1]);
  expect(table.play("clue 8, own x7").game.left).toEqual({ red: 1, blue: 7 });
  expect(table.play("own").game.outcome).toEqual({ winner: "red", reason: "agents" });
  expect(table.server.replay(1).deal.words).toHaveLength(20);
});

test("the short board has 8, 7, 4 and 1, and One team scores 7 at most", () => {
  const table = startGame({ mode: "one-team", board: "5x4" });
  const count = (identity) => table.giver.view.key.filter((each) => each === identity).length;
  expect(["red", "blue", "bystander", "assassin"].map(count)).toEqual([8, 7, 4, 1]);
  expect(table.game).toMatchObject({ columns: 5, faces: "words", traits: { absentRival: true } });
  table.play("clue 8");
  expect(table.guesser.send("guess", { card: 20 })).toBe("bad-card");
  expect(table.play("own x8").game.outcome.score).toBe(7);
  table.host.must("settings", { settings: { mode: "two-keys" } });
  expect(table.room.settings.board).toBe("5x5");
});
