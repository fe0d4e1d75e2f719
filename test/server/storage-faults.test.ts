import { describe, expect, test } from "vitest";
import { nextUtcDay } from "../../worker/protocol/limits.ts";
import { DEFAULT_SETTINGS } from "../../worker/protocol/settings.ts";
import { eventually, QUOTA, UNLIMITED, useRig } from "./rig/rig.ts";
import { midGame, syncAll } from "./rig/table.ts";

const rig = useRig(UNLIMITED);
const ENFORCED = { timer: { clue: 900, guess: 600, firstClue: 0, enforce: true } };
const FULL = "database or disk is full: SQLITE_FULL";
const views = (players) => players.map(({ frames }) => frames.filter((f) => /"view"/.test(f)));

describe.each([
  ["a failed write", { write: FULL }, () => ({ code: "storage-failed" })],
  [
    "a quota that is spent as it writes",
    { write: QUOTA },
    (room) => ({ code: "quota", retryAt: room.midnight }),
  ],
])("%s", (_, fault, refusalIn) => {
  test("leaves the game as it was, says why, and lets the same command land later", async () => {
    const room = await rig.open();
    const { players, operative, assassin } = await midGame(room);
    const [stored, shown] = [await room.stored(), views(players)];
    await room.panel(fault);
    const guess = { id: "same", card: assassin };
    expect(await operative.send("guess", guess)).toMatchObject(refusalIn(room));
    expect(await operative.send("chat", { text: "hello?" })).toMatchObject(refusalIn(room));
    expect((await room.join({ name: "Late" })).closed).toMatchObject(refusalIn(room));
    await syncAll(players);
    expect(views(players)).toEqual(shown);
    expect(await room.stored()).toEqual(stored);

    await operative.close();
    const back = await room.join({ secret: operative.secret });
    expect([back.view, back.chat]).toEqual([operative.view, []]);
    await room.panel({ write: null });
    await back.must("guess", guess);
    expect(back.view.game.outcome.reason).toBe("assassin");
  });

  test("during the alarm is announced, and the turn ends once it passes", async () => {
    const room = await rig.open(ENFORCED);
    const { host } = await midGame(room);
    const { rows } = await room.stored();
    await room.panel({ ...fault, skew: room.skew + 601_000 });
    await room.ring();
    const warning = await host.until(() => host.messages.find((m) => m.code && !m.id));
    expect(warning).toEqual({ type: "refused", ...refusalIn(room) });
    expect((await room.stored()).rows).toEqual(rows);
    await room.panel({ write: null });
    await host.until((view) => view.game.log.at(-1).type === "timeout", 90_000);
    expect(host.view.game.turn).toBe(2);
  });

  test("makes no half room", async () => {
    const room = rig.room();
    await room.panel(fault);
    expect((await room.create(DEFAULT_SETTINGS)).code).toBe(refusalIn(room).code);
    expect((await room.get()).status).toBe(404);
  });
});

test("a move is not saved if its alarm cannot be set", async () => {
  const room = await rig.open(ENFORCED);
  const { operative, agents } = await midGame(room);
  const stored = await room.stored();
  await room.panel({ arm: QUOTA });
  expect((await operative.send("guess", { card: agents[0] })).code).toBe("quota");
  expect(await room.stored()).toEqual(stored);
});

/** A copy that no object has read yet. */
async function coldCopy() {
  const room = await rig.open();
  await midGame(room);
  const copy = rig.room();
  await copy.load((await room.stored()).rows);
  return copy;
}

test.each([
  ["Exceeded allowed rows read in Durable Objects free tier.", 429, "quota"],
  ["Exceeded allowed duration in Durable Objects free tier.", 429, "quota"],
  ["Exceeded allowed volume of requests in Durable Objects free tier.", 429, "quota"],
  ["Durable Object storage operation exceeded timeout.", 503, "storage-failed"],
])("a visit that meets '%s' is told so", async (read, status, error) => {
  const room = await coldCopy();
  await room.panel({ read });
  const response = await room.get();
  expect([response.status, (await response.json()).error]).toEqual([status, error]);
  expect(response.headers.has("Retry-After")).toBe(error === "quota");
  await room.panel({ read: null });
  expect((await room.get()).status).toBe(200);
});

test("once the rows written are spent, reads fail too: a room that wakes says so", async () => {
  const room = await coldCopy();
  await room.panel({ read: QUOTA, write: QUOTA });
  for (const path of ["", "/games", "/games/1"]) {
    const response = await room.get(path);
    expect([response.status, (await response.json()).error]).toEqual([429, "quota"]);
  }
  await expect(room.join({ name: "Ana" })).rejects.toThrow("429");
});

test("an alarm that cannot read the room rings again", async () => {
  const room = await coldCopy();
  const { rows } = await room.stored();
  await room.panel({ read: "Network connection lost." });
  await room.ring();
  await room.panel({ read: null });
  const alarm = JSON.parse(rows[0]).activeAt + 30 * 86_400_000;
  await eventually(async () => expect(await room.stored()).toEqual({ made: true, rows, alarm }));
});

test("an alarm that has failed on every retry is set for the next day", async () => {
  const room = await coldCopy();
  await room.panel({ read: QUOTA, retryCount: 5 });
  await room.ring();
  await eventually(async () => expect((await room.stored()).alarm).toBe(nextUtcDay(Date.now())));
});
