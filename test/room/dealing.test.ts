import { expect, test } from "vitest";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { secretOf } from "../support/memory-room.ts";
import { startGame, Table } from "../support/memory-table.ts";

const SOFA = { mode: "shared", spoken: true };
const TOKEN = secretOf(999);
const personOf = (table, { id }) => table.room.people.find((person) => person.id === id);

test("a deal leaves out those who chose to watch, until they sit down again", () => {
  const table = new Table();
  const stood = table.at["red-operative"];
  const newcomer = table.join("Eva");
  for (const watcher of [stood, table.host]) watcher.must("sit", { seat: null });
  table.host.must("deal-seats");
  for (const watcher of [stood, table.host])
    expect(personOf(table, watcher)).toMatchObject({ seat: null, watches: true });
  expect(table.room.seats).toContain(newcomer.view.you.seat);

  stood.must("sit", { seat: "red-operative" });
  table.host.must("deal-seats");
  expect(table.room.seats).toContain(stood.view.you.seat);
});

test("those whom the host unseated made no such choice, and are dealt in", () => {
  const table = new Table();
  for (const { id } of table.room.people) table.host.must("assign", { person: id, seat: null });
  table.host.must("deal-seats");
  expect([table.room.vacant, table.host.view.you.seat]).toEqual([[], null]);
});

test("somebody who was away for one deal is in the next", () => {
  const table = new Table();
  const friend = table.at["red-operative"];
  const { id } = friend;
  friend.disconnect();
  table.host.must("deal-seats");
  expect(personOf(table, { id }).seat).toBeNull();
  friend.connect();
  table.host.must("deal-seats");
  expect(table.room.seats).toContain(friend.view.you.seat);
});

test("on the sofa only the tablet is left alone, not a phone that was dealt beside it", () => {
  const table = new Table(SOFA);
  const tablet = table.at["shared-operative"];
  const phones = [table.host, table.at["red-spymaster"], table.at["blue-spymaster"]];
  table.host.must("deal-seats");
  const guests = phones.slice(1);
  guests.find(({ view }) => view.you.seat.endsWith("spymaster")).send("leave");
  table.host.must("deal-seats");
  expect(table.room.vacant).toEqual([]);
  expect(table.room.people.filter(({ seat }) => seat === "shared-operative")).toEqual([
    expect.objectContaining({ id: tablet.id, tablet: true }),
  ]);
});

test("those whom a change of mode puts in the shared seat say which of them is the tablet", () => {
  const table = new Table();
  const tablets = () => table.room.people.filter(({ tablet }) => tablet).map(({ name }) => name);
  table.host.must("settings", { settings: SOFA });
  expect(tablets()).toEqual([]);
  table.at["blue-operative"].must("sit", { seat: "shared-operative" });
  expect(tablets()).toEqual(["blue-operative"]);
});

test("the sofa offers to rotate only if a phone is waiting, and then it does", () => {
  const table = startGame(SOFA).play("assassin");
  expect(table.room.rotates).toBeUndefined();
  table.host.must("deal-seats");
  const phones = [table.host, table.at["red-spymaster"], table.at["blue-spymaster"]];
  for (let game = 0; game < 3; game++) {
    const waiting = phones.find(({ view }) => view.you.seat === "shared-operative");
    expect(table.room.rotates).toBe(true);
    table.host.must("start", { rotate: true });
    expect(waiting.view.you.seat).toMatch(/spymaster/);
    expect(table.at["shared-operative"].view.key).toBeNull();
    table.host.must("end-game");
  }
});

test("a spymaster who stood up in play may return to the empty seat, and nobody else may", () => {
  const table = startGame();
  const { giver, rival, guesser } = table;
  giver.must("sit", { seat: null });
  expect(table.room.barred[giver.id]).toEqual(["red-operative", "blue-operative"]);
  expect(guesser.send("sit", { seat: "red-spymaster" })).toBe("host-gives-key");
  expect(rival.send("sit", { seat: "red-spymaster" })).toBe("host-gives-key");
  expect(giver.send("sit", { seat: "blue-spymaster" })).toBe("seat-taken");
  giver.must("sit", { seat: "red-spymaster" });
  expect(giver.view.key).toHaveLength(25);
});

test.each([
  ["Ana", "ana", "Ana"],
  ["Maximiliana Fernanda", "Maximiliana Fernanda", "Maximiliana Fernanda"],
  ["Ana", "Bruno 2", "Bruno 2"],
])("handed the seat of %s, whoever came as %s is called %s", (old, typed, name) => {
  const table = new Table();
  const gone = table.at["red-spymaster"];
  gone.must("rename", { name: old });
  table.host.must("start");
  const from = gone.id;
  gone.disconnect();
  const back = table.join(typed);
  table.host.must("hand-seat", { from, to: back.id });
  expect(personOf(table, back)).toMatchObject({ name, seat: "red-spymaster" });
});

test("a move link on somebody else's device asks, and then leaves them in the room as away", () => {
  const table = new Table();
  const mover = table.at["red-operative"];
  const [hostId, moverId] = [table.host.id, mover.id];
  mover.must("transfer", { token: TOKEN });
  const hello = { secret: table.host.secret, transfer: TOKEN };
  expect(table.join("", { ...hello, ask: true }).closed).toMatchObject({
    code: "device-in-use",
    names: ["host", "red-operative"],
  });
  expect(mover.online).toBe(true);

  expect(table.join("", hello).id).toBe(moverId);
  expect(personOf(table, { id: hostId })).toMatchObject({ name: "host", connected: false });
  expect(table.room.host).toBe(hostId);
  expect(table.room.takeOverAt).toBe(table.time + LIMITS.takeOverMs);
});

test("a computer can replace a spymaster who is away, and not one who is here", () => {
  const table = startGame();
  const { id } = table.giver;
  expect(table.host.send("add-computer", { seat: "red-spymaster" })).toBe("seat-taken");
  table.giver.disconnect();
  table.host.must("add-computer", { seat: "red-spymaster" });
  expect(personOf(table, { id }).seat).toBeNull();
  expect(table.host.send("add-computer", { seat: "red-spymaster" })).toBe("seat-taken");
});

test.each(["one-team classic", "one-team shared", "shared classic", "two-keys one-team classic"])(
  "four who could start still can after changing to %s",
  (modes) => {
    const table = new Table();
    for (const mode of modes.split(" ")) table.host.must("settings", { settings: { mode } });
    expect(table.room.vacant).toEqual([]);
  },
);

test("a setting other than the mode moves nobody", () => {
  const table = new Table();
  table.at["blue-operative"].must("sit", { seat: "red-operative" });
  table.host.must("settings", { settings: { mode: "classic", spoken: true } });
  expect(table.room.vacant).toEqual(["blue-operative"]);
});

test("a tablet that sat down before the sofa was chosen is still the tablet", () => {
  const table = new Table();
  table.at["blue-operative"].send("leave");
  table.host.must("settings", { settings: SOFA });
  expect(personOf(table, table.at["red-operative"]).tablet).toBe(true);
});
