import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CHARACTERS, FIGURES } from "../../worker/protocol/figures.ts";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { REACTIONS } from "../../worker/protocol/reactions.ts";
import { upgrade } from "../../worker/storage/upgrade.ts";
import { MemoryRoom } from "../support/memory-room.ts";
import { startGame, Table } from "../support/memory-table.ts";

const figureOf = ({ view, id }) => view.room.people.find((each) => each.id === id).figure;

test("the first sixteen are different characters, and no two in a full room are alike", () => {
  const room = new MemoryRoom();
  const figures = Array.from({ length: LIMITS.people }, () => figureOf(room.join("Ana")));
  expect(figures.slice(0, 16).sort((a, b) => a - b)).toEqual([...CHARACTERS.keys()]);
  expect(new Set(figures)).toEqual(new Set(Array(FIGURES).keys()));
});

test("a newcomer gets the character that they wish for if it is free, and gets in regardless", () => {
  const room = new MemoryRoom();
  const wishes = [16 + 7, 7, "fox", 999];
  const figures = wishes.map((figure) => figureOf(room.join("Ana", { figure })));
  expect(figures.slice(0, 2)).toEqual([7, 8]);
  expect(new Set(figures.filter(Number.isInteger)).size).toBe(4);
});

test("a figure can be changed for a free one, and is kept", () => {
  const table = new Table();
  expect(table.guesser.send("figure", { figure: figureOf(table.host) })).toBe("figure-taken");
  expect(table.guesser.send("figure", { figure: FIGURES })).toBe("bad-message");
  table.guesser.must("figure", { figure: 40 });
  const rows = table.rowsWritten;
  table.guesser.must("figure", { figure: 40 });
  expect(table.rowsWritten).toBe(rows);
  table.restart();
  expect(figureOf(table.guesser.connect())).toBe(40);
});

test("whoever has seen the key cannot signal by changing figure", () => {
  const table = startGame();
  expect(table.giver.send("figure", { figure: 40 })).toBe("straight-face");
  table.guesser.must("figure", { figure: 40 });
});

test("nor by leaving and coming back with a wish", () => {
  const figures = [3, 9].map((figure) => {
    const { giver } = startGame();
    giver.send("leave");
    return figureOf(giver.connect({ again: true, figure }));
  });
  expect(figures[0]).toBe(figures[1]);
});

test("a computer takes no figure from people", () => {
  const { host } = new Table();
  host.must("add-computer", { seat: "red-operative" });
  expect(host.view.room.people.find(({ computer }) => computer)).not.toHaveProperty("figure");
});

test("everybody in a room of the first release gets a figure of their own", () => {
  const fixture = JSON.parse(readFileSync("test/fixtures/rooms/v1-classic-mid-game.json", "utf8"));
  const { people } = upgrade("room", 1, JSON.parse(fixture.rows[0]));
  const figures = people.filter(({ hash }) => hash).map(({ figure }) => figure);
  expect(figures.length).toBeGreaterThan(3);
  expect(new Set(figures.filter(Number.isInteger)).size).toBe(figures.length);
});

test.each([
  ["portraits", [...CHARACTERS, "computer", "stranger"]],
  ["reactions", REACTIONS],
])("%s.svg draws its cells in the order of the protocol", (sheet, ids) => {
  const svg = readFileSync(`web/styles/${sheet}.svg`, "utf8");
  expect([...svg.matchAll(/<g id="(\w{2,})"/g)].map(([, id]) => id)).toEqual(ids);
});
