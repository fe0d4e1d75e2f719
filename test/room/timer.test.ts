import { describe, expect, test } from "vitest";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { startGame } from "../support/memory-table.ts";

const TIMER = { clue: 60, guess: 30, firstClue: 40, enforce: true };
const timed = (mode = "classic", timer = {}) => startGame({ mode, timer: { ...TIMER, ...timer } });
const secondsLeft = ({ game: { clock }, time }) => (clock.left ?? clock.endsAt - time) / 1000;
const turnAlarm = (table) => table.alarmAt - table.time < LIMITS.roomLifeMs / 2;

test.each([
  ["the first clue has extra time", "classic", "", 100, { turn: 1 }],
  ["operatives have their own time", "classic", "wait 99, clue", 30, { phase: "guess" }],
  ["a guess does not refill it", "classic", "clue 2, wait 10, own", 20, { turn: 1 }],
  ["later clues have no extra", "classic", "miss", 60, { turn: 2 }],
  ["a slow spymaster loses the turn", "classic", "wait 100", 60, { team: "blue", phase: "clue" }],
  ["so do slow operatives", "classic", "clue, wait 30", 60, { team: "blue", phase: "clue" }],
  ["a challenge stops it", "classic", "clue, wait 5, challenge, wait 500", 25, { turn: 1 }],
  ["then it goes on", "classic", "clue, challenge, wait 500, withdraw, wait 5", 25, { turn: 1 }],
  [
    "a late cover is made for the spymaster",
    "one-team",
    "miss, wait 60",
    60,
    { left: { blue: 7 } },
  ],
  ["running out costs one turn", "two-keys", "clue, wait 30", 60, { turnsLeft: 8, team: "blue" }],
])("%s", (_, mode, script, seconds, expected) => {
  const table = timed(mode).play(script);
  expect(table.game).toMatchObject(expected);
  expect(secondsLeft(table)).toBe(seconds);
});

test("a timer that only warns ends no turn, sets no alarm and writes nothing", () => {
  const table = timed("classic", { enforce: false });
  const rows = table.rowsWritten;
  expect(turnAlarm(table)).toBe(false);
  expect(secondsLeft(table.play("wait 500"))).toBe(-400);
  expect(table.rowsWritten).toBe(rows);
  expect(table.play("clue").game.team).toBe("red");
});

test("it ends the turn of a room that is asleep", () => {
  const table = timed();
  expect(table.alarmAt).toBe(table.time + 100_000);
  table.hibernate();
  expect(table.play("wait 100").game).toMatchObject({ team: "blue", log: [{ type: "timeout" }] });
});

test("a move that arrives after the deadline but before the alarm is stale", () => {
  const table = timed().play("clue");
  table.time += 30_000;
  expect(table.guesser.send("guess", { card: 0 })).toBe("stale");
});

test("only the host pauses and resumes, and moves do not lift the pause", () => {
  const table = timed().play("wait 10");
  expect(table.giver.send("pause")).toBe("not-host");
  table.host.must("pause");
  expect(table.play("wait 900").game.clock).toMatchObject({ left: 90_000, paused: "host" });
  expect(table.play("clue").game.clock.paused).toBe("host");
  expect(table.giver.send("resume")).toBe("not-host");
  table.host.must("resume");
  expect(table.play("wait 30").game.team).toBe("blue");
});

test("it stops with no player connected: neither a TV nor a watcher is one", () => {
  const table = timed().play("wait 10");
  for (const player of Object.values(table.at)) player.disconnect();
  expect(table.play("wait 900").game.clock).toMatchObject({ left: 90_000, paused: "empty" });
  table.giver.connect();
  expect(secondsLeft(table.play("wait 5"))).toBe(85);
});

test("a server that was down takes nobody's turn", () => {
  const table = timed();
  table.restart();
  table.time += 900_000;
  table.giver.connect();
  table.tv.connect();
  expect(table.game.turn).toBe(1);
  expect(secondsLeft(table)).toBe(10);
});

describe("two rounds in which nobody moved", () => {
  test.each([
    ["classic", "", 5],
    ["classic", "miss", 6],
    ["one-team", "", 3],
    ["two-keys", "", 5],
  ])("stop it in %s after '%s', at turn %i", (mode, script, turn) => {
    const table = timed(mode).play(script).play("wait 9000");
    expect(table.game).toMatchObject({ turn, clock: { paused: "idle" } });
    expect(turnAlarm(table)).toBe(false);
  });

  test("end with a move, or when any player resumes", () => {
    const table = timed().play("wait 9000");
    table.guesser.must("resume");
    expect(table.play("wait 9000").game.turn).toBe(9);
    expect(table.play("clue").game.clock.endsAt).toBe(table.time + 30_000);
  });

  test("are counted from the last move, whatever pause or take-back came with it", () => {
    const paused = timed().play("clue");
    paused.host.must("pause");
    paused.host.must("resume");
    const undone = timed().play("miss");
    undone.at["red-operative"].must("ask-undo");
    undone.giver.must("answer-undo", { allow: true });
    expect([paused, undone].map((table) => table.play("wait 9000").game.turn)).toEqual([6, 6]);
  });
});

test("with no timer, any player may nudge: it ends no turn and goes with the next clue", () => {
  const table = startGame();
  expect(table.game.clock).toBeUndefined();
  expect(table.host.send("nudge")).toBe("not-your-move");
  table.at["blue-operative"].must("nudge");
  expect(table.game.clock).toEqual({ total: 60_000, nudge: true, endsAt: table.time + 60_000 });
  expect(turnAlarm(table)).toBe(false);
  expect(table.play("wait 500, clue").game.turn).toBe(1);
  expect(table.game.clock).toBeUndefined();
  expect(timed().guesser.send("nudge")).toBe("not-your-move");
});

test("sudden death has no timer, and so no pause that nobody could see", () => {
  const table = timed("two-keys").play("miss x5, wait 9000");
  expect(table.game.phase).toBe("sudden");
  expect(table.game.clock).toBeUndefined();
  expect([table.host.send("resume"), table.host.send("pause")]).toEqual(
    Array(2).fill("not-your-move"),
  );
});
