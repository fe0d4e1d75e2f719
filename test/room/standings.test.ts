import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { MemoryClient } from "../support/memory-client.ts";
import { MemoryPlatform } from "../support/memory-platform.ts";
import { startGame } from "../support/memory-table.ts";

const DAY = 86_400_000;

/** Each name's games, wins, games as spymaster, wins as spymaster, clues, agents found, assassins. */
const rows = (period) =>
  Object.fromEntries(
    period.people.map(({ name, games, wins, led, ledWins, clues, found, assassins }) => [
      name,
      [games, wins, led, ledWins, clues, found, assassins].join(" "),
    ]),
  );
const allTime = (table) => rows(table.server.standings().all);

function redStartsAgain(table) {
  table.host.must("start");
  while (table.game.starter === "blue") {
    table.host.must("end-game");
    table.host.must("start");
  }
  return table;
}

test("a night worked out by hand, with take-backs, a swapped seat and a game ended early", () => {
  const table = startGame();
  const { at, host } = table;
  const takeBack = (team, rival) => {
    at[`${team}-operative`].must("ask-undo");
    at[`${rival}-spymaster`].must("answer-undo", { allow: true });
  };
  // Red finds three and takes one back. Blue takes back a bystander, then finds one.
  // Red finds one more, and then the assassin.
  table.play("clue 3, own x3");
  takeBack("red", "blue");
  table.play("stop, clue 2, bystander");
  takeBack("blue", "red");
  table.play("own, stop, clue 2, own, assassin");
  const first = {
    "red-spymaster": "1 0 1 0 2 3 0",
    "red-operative": "1 0 0 0 0 0 1",
    "blue-spymaster": "1 1 1 1 1 1 0",
    "blue-operative": "1 1 0 0 0 0 0",
  };
  expect(allTime(table)).toEqual(first);

  redStartsAgain(table).play("clue 4, own x4").host.must("end-game");
  expect(allTime(table)).toEqual(first);

  // Red's spymaster finds three, and Eva takes the key from them for the last five.
  // Blue's one clue finds a red agent, and its operative then changes sides, for Fede to replace.
  redStartsAgain(table).play("clue 4, own x3, stop, clue 1, rival");
  const [eva, fede] = [table.join("Eva"), table.join("Fede")];
  host.must("assign", { person: eva.id, seat: "red-spymaster" });
  at["blue-operative"].must("sit", { seat: "red-operative" });
  fede.must("sit", { seat: "blue-operative" });
  at["red-spymaster"] = eva;
  table.play("clue 5, own x5");
  expect(table.game.outcome.winner).toBe("red");
  expect(allTime(table)).toEqual({
    "red-spymaster": "2 1 2 1 3 6 0",
    "red-operative": "2 1 0 0 0 0 1",
    "blue-spymaster": "2 1 2 1 2 1 0",
    "blue-operative": "2 2 0 0 0 0 0",
    Eva: "1 1 1 1 1 5 0",
    Fede: "1 0 0 0 0 0 0",
  });
  const { night, all } = table.server.standings();
  expect(night).toEqual(all);
  expect([all.games, all.people[0].name]).toEqual([2, "blue-operative"]);
  expect(table.server.replays().games[0].people).toContainEqual({ name: "Eva", team: "red" });
});

test("a spoken clue belongs to its seat, and a shared operative wins for nobody", () => {
  const table = startGame({ mode: "shared", spoken: true }).play("own x2, stop, assassin");
  expect(allTime(table)).toEqual({
    "red-spymaster": "1 1 1 1 1 2 0",
    "blue-spymaster": "1 0 1 0 1 0 0",
    "shared-operative": "1 0 0 0 0 0 1",
  });
});

test("the best co-operative wins stand until they are beaten", () => {
  const table = startGame({ mode: "one-team" });
  const win = (misses) => table.play(`${"miss, cover rival, ".repeat(misses)}clue 9, own x9`);
  win(2).host.must("start");
  win(1).host.must("start");
  const endedAt = table.time;
  table.wait(DAY);
  win(3);
  const { night, all } = table.server.standings();
  const names = ["red-spymaster", "red-operative"];
  expect(all.bests).toEqual([{ mode: "one-team", cards: 25, score: 7, names, endedAt }]);
  expect(night.bests).toMatchObject([{ score: 5 }]);
  expect([rows(night), rows(all)].map((each) => each["red-spymaster"])).toEqual([
    "1 1 1 1 4 9 0",
    "3 3 3 3 9 27 0",
  ]);
});

test("Two keys counts the turns taken, and has no spymasters", () => {
  const table = startGame({ mode: "two-keys" }).play("miss, clue 9, agent x9, clue 6, agent x6");
  expect(table.server.standings().all.bests).toMatchObject([{ mode: "two-keys", turns: 3 }]);
  expect(allTime(table)).toEqual({ "red-side": "1 1 0 0 2 6 0", "blue-side": "1 1 0 0 1 9 0" });
});

test("standings outlast the replays, cost no row, and keep out of the room's row", () => {
  const table = startGame({ mode: "one-team" });
  const games = LIMITS.replays + 10;
  const costs = new Set();
  for (let game = 0; game < games; game++) {
    const before = table.rowsWritten;
    table.play("clue 1, own, assassin").server.standings();
    table.host.must("start");
    table.hibernate();
    costs.add(table.rowsWritten - before);
  }
  // Three moves and the replay; the room and the used words.
  expect([...costs]).toEqual([6]);
  expect(allTime(table)["red-operative"]).toBe(`${games} 0 0 0 0 0 ${games}`);
  expect(table.slots.get(0)).not.toContain("assassins");
});

test("the game in play shows nowhere in them", () => {
  const table = startGame().play("clue, assassin");
  const before = table.server.standings();
  table.host.must("start");
  expect(table.play("clue 3, own x2, bystander").server.standings()).toEqual(before);
});

test("a new season is the host's to start, between games, and keeps the replays", () => {
  const table = startGame().play("clue");
  expect(table.host.send("new-season")).toBe("in-play");
  expect(table.play("assassin").guesser.send("new-season")).toBe("not-host");
  table.host.must("new-season");
  table.hibernate();
  expect(table.server.standings()).toMatchObject({ season: 2, night: null, all: null });
  expect([table.room.score.blue, table.room.series]).toEqual([0, undefined]);
  expect(table.server.replays().games).toHaveLength(1);
  table.host.must("start");
  expect(table.play("clue, assassin").server.standings().all.games).toBe(1);
});

test("a record follows a new name, and somebody who leaves and comes back", () => {
  const table = startGame({ mode: "one-team" }).play("clue, assassin");
  const { guesser } = table;
  guesser.send("leave");
  expect(allTime(table)["red-operative"]).toBe("1 0 0 0 0 0 1");
  guesser.connect({ name: "Eva", again: true }).must("sit", { seat: "red-operative" });
  table.host.must("start");
  table.play("clue, assassin").guesser.must("rename", { name: "Evita" });
  expect(allTime(table)).toEqual({ "red-spymaster": "2 0 2 0 2 0 0", Evita: "2 0 0 0 0 0 2" });
});

test("somebody whose seat was handed to a friend comes back to their own record", () => {
  const table = startGame({ mode: "one-team" }).play("clue, assassin");
  const { guesser, host } = table;
  guesser.disconnect();
  host.must("hand-seat", { from: guesser.id, to: table.join("Friend").id });
  guesser.connect({ name: "Eva", again: true }).must("sit", { seat: "red-operative" });
  host.must("start");
  expect(allTime(table.play("clue, assassin"))).toEqual({
    "red-spymaster": "2 0 2 0 2 0 0",
    Eva: "2 0 0 0 0 0 2",
    Friend: "1 0 0 0 0 0 0",
  });
});

test("a device that was moved from starts a record of its own", () => {
  const table = startGame({ mode: "one-team" }).play("clue, assassin");
  const token = "a".repeat(32);
  table.guesser.must("transfer", { token });
  table.join("", { transfer: token });
  table.guesser.connect({ name: "Eva", again: true });
  expect(Object.keys(allTime(table))).toEqual(["red-spymaster", "red-operative"]);
});

test("in Two keys, somebody who guessed and then stood up is listed on their own side", () => {
  const table = startGame({ mode: "two-keys" }).play("clue, agent");
  table.guesser.must("sit", { seat: null });
  table.host.must("end-game");
  expect(table.server.replays().games[0].people).toEqual([
    { name: "red-side", team: "red" },
    { name: "blue-side", team: "blue" },
  ]);
});

test.each(["classic", "one-team", "shared", "two-keys"])(
  "a %s room of format 1 starts from the replays that it holds",
  (mode) => {
    const frozen = JSON.parse(readFileSync(`test/fixtures/rooms/v1-${mode}-finished.json`, "utf8"));
    const platform = new MemoryPlatform();
    platform.time = frozen.at;
    for (const [slot, text] of Object.entries(frozen.rows)) platform.slots.set(Number(slot), text);
    const { red, blue, won, lost } = JSON.parse(frozen.rows[0]).score;
    const before = platform.server.standings();
    expect([before.all.games, platform.rowsWritten]).toEqual([red + blue + won + lost, 0]);
    const seated = frozen.replay.people.filter(({ seat, computer }) => seat && !computer);
    expect(Object.keys(rows(before.all))).toEqual(
      expect.arrayContaining(seated.map((p) => p.name)),
    );
    new MemoryClient(platform, frozen.players[0].secret).connect().must("start");
    expect(platform.server.standings()).toEqual(before);
  },
);
