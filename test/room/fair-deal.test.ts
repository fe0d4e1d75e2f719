import { expect, test } from "vitest";
import { MemoryRoom } from "../support/memory-room.ts";
import { startGame } from "../support/memory-table.ts";

function party(mode, size, seed = 1) {
  const room = new MemoryRoom({ mode }, { seed });
  const people = Array.from({ length: size }, (_, index) => room.join(`P${index}`));
  const [host] = people;
  const seatOf = (person) => person.view.you.seat ?? "";
  const leaders = () => people.filter((each) => seatOf(each).endsWith("spymaster"));
  /** Deals and ends one game, and gives its spymasters. */
  const play = (oneCommand) => {
    if (!oneCommand) host.must("deal-seats");
    host.must("start", { shuffle: oneCommand });
    host.must("end-game");
    return leaders();
  };
  return { room, people, host, seatOf, play };
}

test.each([
  ["classic", 4],
  ["classic", 5],
  ["classic", 9],
  ["shared", 3],
  ["one-team", 2],
  ["one-team", 5],
])("in %s, %i people get the key in turn, as the lobby says", (mode, size) => {
  const { people, host, play } = party(mode, size);
  const held = new Map(people.map((person) => [person, 0]));
  for (let game = 0; game < 20; game++) {
    const { next } = host.view.room;
    const leaders = play(game % 2 === 1);
    expect(next?.toSorted()).toEqual(game ? leaders.map(({ id }) => id) : undefined);
    for (const leader of leaders) held.set(leader, held.get(leader) + 1);
    expect(Math.max(...held.values()) - Math.min(...held.values())).toBeLessThanOrEqual(1);
  }
});

test.each([4, 5, 6, 8])("%i people never keep their teams, and all meet as teammates", (size) => {
  for (let seed = 1; seed <= 5; seed++) {
    const { people, seatOf, play } = party("classic", size, seed);
    const met = new Set();
    let last = "";
    for (let game = 0; game < 10; game++) {
      play(game > 0);
      const pairs = people.flatMap((a) =>
        people
          .filter((b) => a.id < b.id && seatOf(a)[0] === seatOf(b)[0])
          .map((b) => `${a.id}+${b.id}`),
      );
      expect(pairs.join()).not.toBe(last);
      last = pairs.join();
      for (const pair of pairs) met.add(pair);
    }
    expect(met.size).toBe((size * (size - 1)) / 2);
  }
});

test("seats chosen by hand count, and a newcomer is owed one turn, not all that they missed", () => {
  const { room, people, host, play } = party("one-team", 3);
  const [first] = play();
  host.must("start");
  host.must("end-game");
  for (let game = 0; game < 4; game++) expect(play(true)).not.toContain(first);
  for (let game = 0; game < 9; game++) play(true);
  const late = room.join("Late");
  people.push(late);
  const turns = [1, 2, 3, 4].flatMap(() => play(true));
  expect([turns[0] === late, new Set(turns).size]).toEqual([true, 4]);
});

test("whoever opts out plays, and gets the key only when nobody else can", () => {
  const { people, host, seatOf, play } = party("classic", 4);
  host.must("opt-out", { out: true });
  for (let game = 0; game < 6; game++) expect(play(game > 0)).not.toContain(host);
  host.must("start", { rotate: true });
  expect(seatOf(host)).toMatch(/operative/);
  const holder = people.find((person) => person.view.key);
  expect(holder.send("opt-out", { out: true })).toBe("straight-face");
  host.must("end-game");
  for (const person of people.slice(1, 3)) person.must("opt-out", { out: true });
  expect(play(true)).toEqual([expect.anything(), people[3]]);
});

test("new teams are refused whole when too few are here to fill them", () => {
  const { people, host, play } = party("classic", 4);
  play();
  people[3].disconnect();
  const before = host.view;
  expect(host.send("start", { shuffle: true })).toBe("seats-empty");
  expect(host.view).toEqual(before);
});

test("wins are said of teams only while they are the same teams", () => {
  const table = startGame().play("clue, assassin");
  expect(table.room.series).toEqual({ red: 0, blue: 1 });
  table.join("Late").must("sit", { seat: "red-operative" });
  table.host.must("start");
  table.play("clue, assassin");
  expect(table.room.series.red + table.room.series.blue).toBe(2);
  table.at["red-operative"].must("sit", { seat: "blue-operative" });
  expect(table.room.series).toBeUndefined();
  table.host.must("start");
  expect(table.room.series).toBeUndefined();
  expect(table.room.score.red + table.room.score.blue).toBe(2);
});
