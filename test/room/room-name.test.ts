import { expect, test } from "vitest";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { secretOf } from "../support/memory-room.ts";
import { startGame, Table } from "../support/memory-table.ts";

test("the host names the room, and it is told at the door and on the TV", () => {
  const table = new Table();
  expect(table.guesser.send("name-room", { name: "Mine" })).toBe("not-host");
  table.host.must("name-room", { name: "  Los\tjueves \u202e" });
  expect(table.host.send("name-room", { name: "ñ".repeat(31) })).toBe("room-name-too-long");
  expect([table.room.name, table.join().closed.roomName]).toEqual(["Los jueves", "Los jueves"]);
  table.host.must("name-room", { name: " " });
  expect(table.room.name).toBeUndefined();
});

test("a host who has seen the key cannot signal with the name", () => {
  const { host } = startGame();
  host.must("assign", { person: host.id, seat: "red-spymaster" });
  expect(host.send("name-room", { name: "top left" })).toBe("straight-face");
});

test("a named room lives for a year after its last game", () => {
  const table = startGame().play("clue, assassin");
  table.host.must("name-room", { name: "Los jueves" });
  table.wait(LIMITS.namedRoomLifeMs - 1);
  expect([table.host.closed, table.alarmAt]).toEqual([null, table.time + 1]);
  table.time++;
  expect(table.server.alarm()).toBe("expired");
});

test("a glance says whose turn it is, with no row written and nobody seen to come", () => {
  const table = startGame({ mode: "one-team" });
  const { giver, guesser, tv } = table;
  guesser.disconnect();
  const glance = ({ secret }) => table.server.glance(secret);
  expect([giver, guesser].map((each) => glance(each).yourTurn)).toEqual([true, false]);
  table.play("clue").hibernate();
  const before = [table.rowsWritten, tv.frames.length];
  expect(glance(guesser)).toEqual({
    others: ["red-spymaster", "host"],
    playing: true,
    yourTurn: true,
  });
  expect(glance({ secret: secretOf(999) })).toEqual({ code: "unknown-person" });
  expect([table.rowsWritten, tv.frames.length]).toEqual(before);
});
