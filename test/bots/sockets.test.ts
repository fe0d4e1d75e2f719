import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { createRoom, scratchFolder, startServer } from "../support/server.ts";

const PACE = 40;
const GAME_MS = 90_000;
const data = scratchFolder();
const start = () =>
  startServer({ data, vars: { COMPUTER_PACE_MS: String(PACE), RATE_SCALE: "100" } });
const CLASSIC = ["red-spymaster", "blue-spymaster", "red-operative", "blue-operative"];

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await start();
});
afterAll(async () => {
  await server.stop();
  rmSync(data, { recursive: true, force: true });
});

async function play(settings, seat, computers) {
  const code = await createRoom(server.url, settings);
  const host = await Client.join(server.url, code, { name: "Host" });
  if (seat) await host.must("sit", { seat });
  for (const each of computers) await host.must("add-computer", { seat: each });
  await host.must("start");
  return { host, code };
}

const playBesideComputer = () =>
  play({ mode: "one-team" }, "red-operative", ["red-spymaster", "red-operative"]);

const logged = (view, type) => view.game.log.filter((entry) => entry.type === type);

test.each(["es", "en"])(
  "computers play a whole game in %s, and the end shows what they meant",
  async (language) => {
    const { host } = await play({ language }, null, CLASSIC);
    await host.until(({ game }) => game.outcome, GAME_MS);
    expect(host.view.game.outcome.winner).toMatch(/red|blue/);
    for (const { team, number, marks } of logged(host.view, "clue")) {
      expect(marks.map((card) => host.view.game.keys[0][card])).toEqual(Array(number).fill(team));
    }
  },
);

test("they stop while nobody is connected, and go on after a restart", async () => {
  // The operative only points while the host is beside it, however late the host hangs up.
  const { host, code } = await playBesideComputer();
  await host.until(({ game }) => game.clue);
  await host.close();
  // Long enough for several moves, had they played on.
  await sleep(60 * PACE);
  await server.stop();
  server = await start();
  const watcher = await Client.join(server.url, code, { name: "Watcher" });
  const { game } = watcher.messages.find((message) => message.game);
  expect(game.outcome).toBeUndefined();
  expect(game.log).toEqual(host.view.game.log);
  await watcher.until((view) => view.game.outcome, GAME_MS);
});

test("beside a person, the operative only points", async () => {
  const { host } = await playBesideComputer();
  const { cards } = await host.until(({ pointers }) => pointers[0]);
  expect(cards.length).toBeGreaterThan(0);
  const frames = host.frames.length;
  await sleep(15 * PACE);
  expect(host.frames.length).toBe(frames);
  expect(logged(host.view, "guess")).toEqual([]);
});

test("an unknown word earns one other clue, and after a second it passes", async () => {
  const { host } = await play({ mode: "one-team" }, "red-spymaster", ["red-operative"]);
  await host.must("clue", { word: "zzxqk", number: 2 });
  await host.until((view) => logged(view, "unknown").length);
  expect(host.view.game).toMatchObject({ phase: "clue", turn: 1 });
  await host.must("clue", { word: "qqzxw", number: 2 });
  await host.until((view) => view.game.phase === "cover" || view.game.outcome);
  expect(logged(host.view, "unknown").map(({ again }) => again)).toEqual([true, false]);
  expect(logged(host.view, "guess")).toEqual([]);
  expect(logged(host.view, "stop")).toMatchObject([{ aside: { says: "pass" } }]);
});
