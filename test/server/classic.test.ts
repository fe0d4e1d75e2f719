import { afterAll, beforeAll, expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { createRoom, startServer } from "../support/server.ts";

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

test("four people play Classic to a win over real sockets", async () => {
  const code = await createRoom(server.url);
  const seats = {};
  for (const seat of ["red-spymaster", "blue-spymaster", "red-operative", "blue-operative"]) {
    seats[seat] = await Client.join(server.url, code, { name: seat });
    await seats[seat].must("sit", { seat });
  }
  const host = seats["red-spymaster"];
  await host.must("start");
  const { key, game } = host.view;
  const [spymaster, operative] = [seats[`${game.team}-spymaster`], seats[`${game.team}-operative`]];
  await spymaster.sync();
  await spymaster.must("clue", { word: "xilófono", number: "unlimited" });
  expect((await operative.sync()).key).toBeNull();
  for (const [card, identity] of key.entries()) {
    if (identity === game.team) await operative.must("guess", { card });
  }
  expect(operative.view.game.outcome).toEqual({ winner: game.team, reason: "agents" });
  expect(operative.view.game.keys).toEqual([key]);
  expect(operative.view.room.score[game.team]).toBe(1);
  const replay = await (await fetch(`${server.url}/api/rooms/${code}/games/1`)).json();
  expect(replay.deal.keys).toEqual([key]);
});
