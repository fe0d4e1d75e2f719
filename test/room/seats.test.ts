import { describe, expect, test } from "vitest";
import { MemoryRoom } from "../support/memory-room.ts";
import { startGame, Table } from "../support/memory-table.ts";

const seatOf = (client) => client.view.you.seat;

test("a game needs somebody in every seat, and the host to start it", () => {
  const table = new Table();
  expect(table.at["red-spymaster"].send("start")).toBe("not-host");
  table.at["blue-operative"].must("sit", { seat: null });
  expect(table.room.vacant).toEqual(["blue-operative"]);
  expect(table.host.send("start")).toBe("seats-empty");
});

test.each([
  ["in the lobby", "red-operative", "ack"],
  ["in the lobby", "red-spymaster", "seat-taken"],
  ["in the lobby", "red-side", "no-such-seat"],
  ["in play", "blue-operative", "ack"],
  ["in play", "red-spymaster", "host-gives-key"],
])("a newcomer %s asks for %s: %s", (when, seat, answer) => {
  const table = when === "in play" ? startGame() : new Table();
  expect(table.join("Eva").send("sit", { seat })).toBe(answer);
});

test("nobody peeks: in play only the host gives a key, announced, and there is no way back", () => {
  const table = startGame();
  const { giver, guesser, host } = table;
  giver.must("sit", { seat: null });
  expect(guesser.send("sit", { seat: "red-spymaster" })).toBe("host-gives-key");
  host.must("assign", { person: guesser.id, seat: "red-spymaster" });
  expect(table.room.notices.at(-1)).toMatchObject({ name: "red-operative", seat: "red-spymaster" });
  for (const seat of ["red-operative", "blue-operative"]) {
    expect(guesser.send("sit", { seat })).toBe("seen-key");
    expect(host.send("assign", { person: giver.id, seat })).toBe("seen-key");
  }
  expect(table.room.vacant).toEqual(["red-operative"]);
  expect(host.send("add-computer", { seat: "red-operative" })).toBe("ack");
});

test("leaving and coming back sheds neither the key nor the name, until the game ends", () => {
  const table = startGame();
  expect(table.giver.send("leave")).toBe("left");
  const back = table.join("pick the cat", { secret: table.giver.secret, again: true });
  expect(table.room.people.at(-1).name).toBe("red-spymaster");
  expect(back.send("sit", { seat: "red-operative" })).toBe("seen-key");
  table.host.must("end-game");
  expect(back.send("sit", { seat: "red-operative" })).toBe("ack");
});

test("a seat waits for its owner, and neither their name nor their id takes it", () => {
  const table = startGame();
  const { giver } = table;
  const { key } = giver.view;
  giver.disconnect();
  table.play("wait 86400").hibernate();
  const namesake = table.join("red-spymaster", { person: giver.id });
  expect(namesake.view).toMatchObject({ key: null, you: { seat: null } });
  for (const hidden of [giver.secret, table.stored().people[1].hash]) {
    expect(namesake.frames.join()).not.toContain(hidden);
  }
  expect(table.join("", { secret: giver.secret }).view.key).toEqual(key);
});

test("the host can replace an absent spymaster, who comes back with no key", () => {
  const table = startGame();
  const { giver, host } = table;
  giver.disconnect();
  host.must("assign", { person: host.id, seat: "red-spymaster" });
  expect(host.view.you.can).toContain("clue");
  expect(giver.connect().view).toMatchObject({ key: null, you: { seat: null, sworn: true } });
});

test.each([
  ["shared", "red-spymaster blue-spymaster shared-operative shared-operative"],
  ["one-team", "red-spymaster red-operative red-operative red-operative"],
  ["two-keys", "red-side blue-side red-side blue-side"],
  ["shared classic", "red-spymaster blue-spymaster red-operative blue-operative"],
])("a change of mode to %s moves people to the nearest seats", (modes, seats) => {
  const table = new Table();
  for (const mode of modes.split(" ")) table.host.must("settings", { settings: { mode } });
  expect(Object.values(table.at).map(seatOf).join(" ")).toBe(seats);
  expect(seatOf(table.host)).toBeNull();
});

test("computers follow a change of mode while it has empty seats", () => {
  const host = new MemoryRoom().join("Ana");
  const [mine, ...others] = host.view.room.seats;
  host.must("sit", { seat: mine });
  for (const seat of others) host.must("add-computer", { seat });
  host.must("settings", { settings: { mode: "two-keys" } });
  expect(host.view.room.people.map(({ seat }) => seat)).toEqual(["red-side", "blue-side"]);
});

describe("dealing seats", () => {
  const crowd = (mode, size) => {
    const room = new MemoryRoom({ mode });
    return Array.from({ length: size }, (_, at) => room.join(`P${at}`));
  };

  test.each([
    ["classic", 4, [1, 1, 1, 1]],
    ["classic", 7, [1, 1, 2, 3]],
    ["classic", 64, [1, 1, 31, 31]],
    ["shared", 3, [1, 1, 1]],
    ["one-team", 5, [1, 4]],
    ["two-keys", 5, [2, 3]],
  ])("in %s, %i people are split %j", (mode, size, split) => {
    const people = crowd(mode, size);
    people[0].must("deal-seats");
    const sizes = people[0].view.room.seats.map(
      (seat) => people.filter((person) => seatOf(person) === seat).length,
    );
    expect(sizes.sort((a, b) => a - b)).toEqual(split);
  });

  test("anybody present can land in any seat, and nobody absent in one", () => {
    const [host, ...guests] = crowd("classic", 5);
    guests[0].disconnect();
    const landed = new Set();
    for (let deal = 0; deal < 60; deal++) {
      host.must("deal-seats");
      landed.add(seatOf(host));
      expect(host.view.room.people[1].seat).toBeNull();
    }
    expect(landed.size).toBe(4);
  });
});

test.each([
  ["classic", "red-operative", 3],
  ["one-team", "red-operative", 3],
  ["shared", null, 3],
])("rotation in %s gives everybody an equal share of the key", (mode, extra, games) => {
  const table = startGame({ mode });
  const eva = table.join("Eva");
  eva.must("sit", { seat: extra });
  const players = [...Object.values(table.at), eva].filter(
    (each) => seatOf(each) && (!extra || seatOf(each).startsWith("red")),
  );
  const led = players.map(() => 0);
  for (let game = 0; game < games * 2; game++) {
    for (const [at, player] of players.entries()) led[at] += player.view.key ? 1 : 0;
    table.host.must("end-game");
    table.host.must("start", { rotate: true });
  }
  expect(led).toEqual(Array(3).fill(extra ? 2 : 4));
});
