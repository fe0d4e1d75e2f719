import { expect, test } from "vitest";
import { startGame } from "../support/memory-table.ts";

test("any player calls a rematch, which keeps the seats, settings and score", () => {
  const table = startGame({ language: "en" }).play("clue, assassin");
  const { people, settings } = table.room;
  expect(table.join("Eva").send("start")).toBe("not-host");
  table.guesser.must("start");
  expect(table.room).toMatchObject({ settings, games: 2, score: { red: 0, blue: 1 } });
  expect(table.room.people.slice(0, -1)).toEqual(people);
  expect(table.game).toMatchObject({ number: 2, phase: "clue", log: [] });
});

test("a game that the host ends counts for nobody", () => {
  const table = startGame({ mode: "one-team" });
  table.host.must("end-game");
  expect(table.game.outcome).toEqual({ winner: null, reason: "ended" });
  expect(table.room.score).toEqual({ red: 0, blue: 0, won: 0, lost: 0 });
  table.host.must("lobby");
  expect(table.game).toBeNull();
});

test("a game that goes nowhere ends within the limit of facts", () => {
  const table = startGame();
  while (!table.game.outcome) table.play("clue, challenge").giver.send("concede");
  expect(table.game.outcome).toEqual({ winner: null, reason: "too-long" });
  expect(table.server.replay(1).facts.length).toBeLessThanOrEqual(600);
});

test("the last 20 finished games can be replayed, and the game in play cannot", () => {
  const table = startGame();
  const listed = () => table.server.replays().games.map((game) => game.number);
  const twenty = (latest) => Array.from({ length: 20 }, (_, back) => latest - back);
  expect([listed(), table.server.replay(1)]).toEqual([[], { code: "unknown-game" }]);
  for (let game = 1; game <= 22; game++) table.play("clue, assassin").host.must("start");
  table.hibernate();
  expect(listed()).toEqual(twenty(22));
  for (const number of [0, 2, 23, 43]) {
    expect(table.server.replay(number)).toEqual({ code: "unknown-game" });
  }
  table.host.must("end-game");
  expect(listed()).toEqual(twenty(23));
  expect(table.server.replay(23).deal.keys).toEqual(table.game.keys);
});
