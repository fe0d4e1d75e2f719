import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { createRoom } from "../support/server.ts";
import { startKillable } from "./rig/killable.ts";
import { DAY, UNLIMITED, useRig } from "./rig/rig.ts";
import { midGame, syncAll } from "./rig/table.ts";

const rig = useRig(UNLIMITED);
const timer = (guess, enforce) => ({ timer: { clue: 900, guess, firstClue: 0, enforce } });

/** Pings through ten quiet seconds, and again if the runtime was too busy to put the room away. */
async function hibernate(room, client) {
  const { builds } = await room.panel();
  for (let tries = 0; tries < 6; tries++) {
    for (let second = 0; second < 12; second++, await sleep(1000)) client.socket.send("ping");
    expect((await room.panel()).builds, "a ping woke the room").toBe(builds);
    await client.sync();
    if ((await room.panel()).builds > builds) return;
  }
  throw new Error("The room never hibernated");
}

test.concurrent("seats, settings, pointers, the clock and the host's absence outlast sleep", async () => {
  const room = await rig.open({ language: "en", ...timer(900, false) });
  // Pings are stamped with the real time.
  await room.panel({ skew: 0 });
  const { players, host, operative, agents } = await midGame(room);
  await operative.must("point", { turn: 1, cards: [agents[1]] });
  await operative.must("chat", { text: "back soon" });
  await host.close();
  const before = await operative.until((view) => view.room.takeOverAt && view);
  expect(before.pointers).toHaveLength(1);
  expect(before.game.clock.endsAt).toBeGreaterThan(0);
  const { writes } = await room.panel();

  await hibernate(room, operative);

  const tab = await room.join({ secret: operative.secret });
  expect(tab.view).toEqual(before);
  expect(tab.chat).toEqual(operative.chat);
  expect((await room.panel()).writes).toBe(writes);
  await operative.must("guess", { card: agents[0] });
  for (const view of await syncAll(players.slice(1))) expect(view.game.guesses).toBe(1);
  await room.panel({ skew: 60_000 });
  await operative.must("take-over");
});

test.concurrent("a close that wakes the room reaches the others", async () => {
  const room = await rig.open();
  const [ana, bea] = [await room.join({ name: "Ana" }), await room.join({ name: "Bea" })];
  await hibernate(room, bea);
  await sleep(12_000);
  await ana.close();
  const view = await bea.until((view) => view.room.takeOverAt && view);
  expect(view.room.people.map(({ connected }) => connected)).toEqual([false, true]);
});

test.concurrent("the alarm wakes a sleeping room to end a turn", async () => {
  const room = await rig.open(timer(20, true));
  const { operative } = await midGame(room);
  const { team, clock } = operative.view.game;
  expect((await room.stored()).alarm).toBe(clock.endsAt);
  const { game } = await operative.until((view) => view.game.team !== team && view, 90_000);
  expect(game.log.at(-1)).toEqual({ type: "timeout" });
  expect(operative.messages.at(-1).now).toBeGreaterThanOrEqual(clock.endsAt);
  expect((await room.panel()).builds).toBeGreaterThan(1);
});

test.concurrent("a timer that only warns, and a nudge, set no alarm", async () => {
  for (const settings of [timer(5, false), {}]) {
    const room = await rig.open(settings);
    const { alarm } = await room.stored();
    const { operative } = await midGame(room);
    if (!settings.timer) await operative.must("nudge");
    expect(operative.view.game.clock.endsAt).toBeGreaterThan(0);
    expect((await room.stored()).alarm).toBe(alarm);
    expect(alarm).toBeGreaterThan(Date.now() + 29 * DAY);
  }
});

test.concurrent("after a crash, seats hold and an enforced timer waits for its players", async (context) => {
  const server = await startKillable();
  context.onTestFinished(() => server.stop());
  const code = await createRoom(server.url, timer(10, true));
  const room = { join: (hello) => Client.join(server.url, code, hello) };
  const { operative } = await midGame(room);
  const { game, you } = operative.view;
  await server.crash(() => sleep(game.clock.endsAt - Date.now()));

  const back = await room.join({ secret: operative.secret });
  expect(back.view.you).toEqual(you);
  expect({ ...back.view.game, clock: null }).toEqual({ ...game, clock: null });
  expect(back.view.game.clock.endsAt).toBeGreaterThan(game.clock.endsAt);
  await back.until((view) => view.game.log.at(-1).type === "timeout", 90_000);
});
