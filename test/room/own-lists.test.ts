import { expect, test } from "vitest";
import { checksumOf } from "../../worker/protocol/own-list.ts";
import { startGame, Table } from "../support/memory-table.ts";

const words = Array.from({ length: 25 }, (_, at) => `Wort ${at}`);
const translations = words.map((word, at) => (at ? word.replace("Wort", "word") : ""));

test("translations reach the cards and the replay, and cost a deal no row", () => {
  const rowsOfDeal = (extra) => {
    const table = new Table();
    table.host.must("words", { words, use: "custom", ...extra });
    table.hibernate();
    const rows = table.rowsWritten;
    table.host.must("start");
    return { table, rows: table.rowsWritten - rows };
  };
  const { table, rows } = rowsOfDeal({ translations });
  expect(rows).toBe(rowsOfDeal({}).rows);
  for (const { word, translation } of table.game.cards) {
    expect(translation).toBe(translations[words.indexOf(word)] || undefined);
  }
  table.host.must("end-game");
  const { deal } = table.server.replay(1);
  expect(deal.translations).toEqual(deal.words.map((word) => translations[words.indexOf(word)]));
});

test("a new list leaves none of the old one's translations", () => {
  const table = new Table();
  table.host.must("words", { words, translations, use: "custom" });
  table.host.must("words", { words, use: "custom" });
  table.host.must("start");
  expect(table.game.cards.filter((card) => card.translation)).toEqual([]);
});

test.each([
  ["one too few", translations.slice(1), "bad-message"],
  ["one too long", translations.with(3, "x".repeat(31)), "bad-word"],
])("translations, %s", (_, translations, code) => {
  expect(new Table().host.send("words", { words, translations, use: "custom" })).toBe(code);
});

test("a list brings its language, so the referee reads its plurals", () => {
  const table = new Table({ language: "en" });
  const list = { words: ["lápiz", ...words.slice(1)], translations: [] };
  table.host.must("words", { ...list, use: "custom", language: "es", name: " Tema  1 " });
  expect(table.host.view.room.list).toEqual({ name: "Tema 1", checksum: checksumOf(list) });
  table.host.must("start");
  const clue = { word: "lápices", number: 1 };
  expect(table.giver.send("clue", clue)).toBe("clue-refused");
});

test("only the host turns chat off, in play too, and then nobody can write", () => {
  const table = startGame();
  const guest = table.join("Guest");
  expect(guest.send("allow-chat", { allowed: false })).toBe("not-host");
  table.host.must("allow-chat", { allowed: false });
  table.hibernate();
  for (const each of [guest, table.host])
    expect(each.send("chat", { text: "hi" })).toBe("chat-off");
  expect(guest.view.room.chatOff).toBe(true);
  table.host.must("allow-chat", { allowed: true });
  guest.must("chat", { text: "hi" });
});
