import { describe, expect, test } from "vitest";
import { startGame, Table } from "../support/memory-table.ts";

const texts = (client) => client.chat.map((line) => line.text);

function hearers(table, text) {
  const everybody = Object.entries({ ...table.at, host: table.host, tv: table.tv });
  return everybody.filter(([, each]) => each.frames.join().includes(text)).map(([name]) => name);
}

describe("chat", () => {
  const OPEN = ["red-operative", "blue-operative", "host", "tv"];
  const KEYS = ["red-spymaster", "blue-spymaster"];

  test.each([
    ["classic", "red-operative", [...KEYS, ...OPEN]],
    ["classic", "red-spymaster", KEYS],
    ["one-team", "red-spymaster", ["red-spymaster"]],
    ["two-keys", "blue-side", ["blue-side"]],
  ])("in %s, a line from the %s reaches %j", (mode, seat, expected) => {
    const table = startGame({ mode });
    table.at[seat].must("chat", { text: "psst" });
    for (const client of [table.guesser, table.giver, table.tv]) client.connect();
    expect(hearers(table, "psst")).toEqual(expected);
  });

  test("the straight face outlasts the seat and covers renaming, but ends with the game", () => {
    const table = startGame();
    table.giver.must("sit", { seat: null });
    table.giver.must("chat", { text: "psst" });
    expect(table.giver.send("rename", { name: "psst" })).toBe("straight-face");
    expect(hearers(table, "psst")).toEqual(KEYS);
    table.host.must("end-game");
    expect(table.guesser.chat).toMatchObject([{ text: "psst", sworn: true }]);
    expect(table.giver.send("rename", { name: "Eva" })).toBe("ack");
  });

  test("the last 100 lines survive a restart, and sealed lines push out no open one", () => {
    const table = startGame();
    const said = Array.from({ length: 120 }, (_, line) => `line ${line}`);
    for (const text of said) table.guesser.must("chat", { text });
    for (const text of said) table.giver.must("chat", { text: `sealed ${text}` });
    table.restart();
    expect(texts(table.guesser.connect())).toEqual(said.slice(-100));
  });

  test.each([
    [" \n\u200b", "chat-empty"],
    ["ñ".repeat(300), "ack"],
    ["ñ".repeat(301), "chat-too-long"],
  ])("limits, case %#", (text, answer) => {
    expect(new Table().host.send("chat", { text })).toBe(answer);
  });
});

describe("pointing", () => {
  test("is seen by everybody, writes nothing and outlasts hibernation", () => {
    const table = startGame().play("clue");
    const rows = table.rowsWritten;
    table.guesser.must("point", { cards: [4, 9, 4] });
    table.hibernate();
    for (const viewer of [table.rival, table.host, table.watchOnTv()]) {
      expect(viewer.view.pointers).toEqual([{ by: table.guesser.id, cards: [4, 9] }]);
    }
    expect(table.rowsWritten).toBe(rows);
  });

  test("stays within a side in Two keys", () => {
    const table = startGame({ mode: "two-keys" }).play("clue");
    table.host.must("assign", { person: table.host.id, seat: "blue-side" });
    table.guesser.must("point", { cards: [4] });
    expect(hearers(table, '"cards":[4]')).toEqual(["blue-side", "host"]);
  });

  test("is for operatives on turn", () => {
    const table = startGame().play("clue");
    for (const other of [table.giver, table.host, table.at["blue-operative"]]) {
      expect(other.send("point", { cards: [4] })).toBe("not-your-move");
    }
  });

  test("leaves a card once it is covered, and the board when the turn ends", () => {
    const table = startGame().play("clue");
    const other = table.card("assassin");
    table.guesser.must("point", { cards: [table.card("own"), other] });
    expect(table.play("own").tv.view.pointers).toMatchObject([{ cards: [other] }]);
    expect(table.play("stop, miss, clue").tv.view.pointers).toEqual([]);
  });
});
