import { expect, test } from "vitest";
import { newSecret } from "../support/client.ts";
import { UNLIMITED, useRig } from "./rig/rig.ts";

const rig = useRig(UNLIMITED);
const answer = async (response) => [response.status, await response.json()];

test("a glance answers a member's secret, and names what is wrong with anything else", async () => {
  const room = await rig.open({ mode: "one-team" });
  const ana = await room.join({ name: "Ana" });
  await ana.must("name-room", { name: "Cousins" });
  const glance = async (body, code = room.code) =>
    answer(await fetch(`${rig.url}/api/rooms/${code}/glance`, { method: "POST", body }));
  const own = JSON.stringify({ secret: ana.secret });
  expect(await glance(own)).toEqual([
    200,
    { name: "Cousins", others: [], playing: false, yourTurn: false },
  ]);
  expect(await glance(own, rig.room().code)).toEqual([404, { error: "unknown-room" }]);
  for (const [body, status, error] of [
    [JSON.stringify({ secret: newSecret() }), 403, "unknown-person"],
    ['{"secret":"zz"}', 400, "bad-message"],
    ["", 400, "bad-message"],
    ["x".repeat(5000), 413, "too-large"],
  ]) {
    expect(await glance(body)).toEqual([status, { error }]);
  }
});

test("a room with no finished game has empty standings, and no room has none", async () => {
  const room = await rig.open();
  expect(await answer(await room.get("/standings"))).toEqual([
    200,
    { now: expect.any(Number), season: 1, night: null, all: null },
  ]);
  expect((await rig.room().get("/standings")).status).toBe(404);
});
