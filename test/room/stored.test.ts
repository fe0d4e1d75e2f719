import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MemoryClient } from "../support/memory-client.ts";
import { MemoryPlatform } from "../support/memory-platform.ts";
import { startGame } from "../support/memory-table.ts";

function edit(table, slot, change) {
  const row = JSON.parse(table.slots.get(slot));
  change(row);
  table.slots.set(slot, JSON.stringify(row));
  table.hibernate();
}

test("fields that the code does not know are kept, and not shown", () => {
  const table = startGame();
  table.host.must("chat", { text: "one" });
  const places = (room) => [
    room,
    room.settings,
    room.settings.rules,
    room.people[1],
    room.budget,
    room.match,
    room.match.deal,
    room.match.facts[0],
  ];
  edit(table, 0, (room) => places(room).map((each) => Object.assign(each, { later: 7 })));
  for (const slot of [2, 3]) edit(table, slot, (row) => Object.assign(row, { later: 7 }));
  table.wait(86_400_000);
  table.play("clue, assassin").host.must("settings", { settings: { rules: { rhymes: true } } });
  expect(places(table.stored()).map(({ later }) => later)).toEqual(Array(8).fill(7));
  expect(table.room.settings).not.toHaveProperty("later");
  table.host.must("start");
  table.host.must("chat", { text: "two" });
  expect([2, 3].map((slot) => JSON.parse(table.slots.get(slot)).later)).toEqual([7, 7]);
});

test.each(["new", "woken"])("a move leaves the start of a %s room's row as it was", (kind) => {
  const table = startGame();
  if (kind === "woken") table.hibernate();
  const { deal, facts } = table.play("clue").stored().match;
  const start = JSON.stringify({ match: { deal, facts } }).slice(0, -"]}}".length);
  expect(table.play("own").slots.get(0).slice(0, start.length)).toBe(start);
});

test("a room whose deck has left the site plays its language's default", () => {
  const table = startGame({ language: "en" }).play("clue, assassin");
  edit(table, 0, ({ settings }) => Object.assign(settings, { decks: ["gone"] }));
  table.host.must("start");
  const deck = readFileSync("worker/content/en/decks/en.txt", "utf8").split("\n");
  expect(deck).toEqual(expect.arrayContaining(table.game.cards.map(({ word }) => word)));
});

test("sockets that release 1 opened play on after a deploy, with no new hello", () => {
  const frozen = JSON.parse(readFileSync("test/fixtures/rooms/v1-one-team-mid-game.json", "utf8"));
  const platform = new MemoryPlatform();
  platform.time = frozen.at;
  for (const [slot, text] of Object.entries(frozen.rows)) platform.slots.set(Number(slot), text);
  const old = JSON.parse(frozen.rows[0]);
  const clients = frozen.players.map(({ secret, view }) => {
    const client = Object.assign(new MemoryClient(platform, secret), { view });
    const { id, hash } = old.people.find((person) => person.id === view.you.id);
    const pointers = { [id]: { game: old.games, turn: view.game.turn, cards: view.you.choices } };
    const attachment = { at: frozen.at, network: -4242, person: id, hash, hostSeen: 1, pointers };
    return client.attach(attachment);
  });
  platform.hibernate();
  const guesser = clients.find(({ view }) => view.you.can.includes("guess"));
  const giver = clients.find((client) => client !== guesser);
  const card = giver.view.key.indexOf("assassin");
  guesser.must("rename", { name: "Renamed" });
  guesser.must("guess", { card });
  expect(giver.view.game.outcome).toEqual({ winner: null, reason: "assassin" });
  const { version, budget, settings } = JSON.parse(platform.slots.get(0));
  expect([version, settings.decks]).toEqual([2, ["es"]]);
  expect(budget.networks).toContainEqual({ id: 4241, rows: 1 });
  expect(budget.spent).toBeGreaterThan(old.budget.spent);
});
