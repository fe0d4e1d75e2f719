import { once } from "node:events";
import { expect, test } from "vitest";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { DEFAULT_SETTINGS, REGIONS } from "../../worker/protocol/settings.ts";
import { Client } from "../support/client.ts";
import { UNLIMITED, useRig } from "./rig/rig.ts";
import { midGame } from "./rig/table.ts";

const rig = useRig(UNLIMITED);
const post = (body, headers) =>
  fetch(`${rig.url}/api/rooms`, { method: "POST", body, headers, duplex: "half" });
const answer = async (response) => [response.status, await response.json()];

async function settingsFrom(body) {
  const [status, { code }] = await answer(await post(body));
  expect(status).toBe(201);
  expect(code).toMatch(/^[BCDFGHJKMNPQRSTVWXZ3479]{6}$/);
  return (await rig.room(code).join({ name: "Ana" })).view.room.settings;
}

test.each(["{}", "", "\n", "\uFEFF{}\r\n"])("%j makes a room with the defaults", async (body) => {
  expect(await settingsFrom(body)).toEqual(DEFAULT_SETTINGS);
});

test("settings are kept, and the region is not one of them", async () => {
  const chosen = { mode: "two-keys", language: "en", turns: 11 };
  for (const region of REGIONS) {
    const settings = await settingsFrom(JSON.stringify({ ...chosen, region }));
    expect(settings).toEqual({ ...DEFAULT_SETTINGS, ...chosen, decks: ["en"] });
  }
});

test.each([
  ...["{", "[]", "null", "7", '"classic"', "mode=classic", '{"mode":"chess"}', '{"mood":"x"}'],
  ...['{"region":"moon"}', '{"rules":{"expert":1}}', '{"timer":{"clue":1}}', '{"mode":null}'],
])("the body %s is refused", async (body) => {
  expect(await answer(await post(body))).toEqual([400, { error: "bad-message" }]);
});

test("a body past the limit is refused, whether or not it states its length", async () => {
  const body = "{}".padEnd(LIMITS.bodyBytes);
  expect((await post(body)).status).toBe(201);
  for (const long of [`${body} `, new Blob([body, " "]).stream()]) {
    expect(await answer(await post(long))).toEqual([413, { error: "too-large" }]);
  }
});

test("a code works as people type it", async () => {
  const { code } = await rig.open();
  await rig.room(code).join({ name: "Ana" });
  for (const typed of [code.toLowerCase(), ` ${code.slice(0, 3)}-${code.slice(3)} `]) {
    const room = rig.room(encodeURIComponent(typed));
    expect(await answer(await room.get())).toEqual([200, { open: true }]);
    expect((await room.join({ tv: true })).view.room.people).toMatchObject([{ name: "Ana" }]);
  }
});

test("an unknown code says so and stores nothing", async () => {
  const room = rig.room();
  for (const each of [room, rig.room("HELLO"), rig.room("%E0%A4%A")]) {
    for (const path of ["", "/games", "/games/1"]) {
      expect(await answer(await each.get(path))).toEqual([404, { error: "unknown-room" }]);
    }
    await expect(each.join({ name: "Ana" })).rejects.toThrow("404");
  }
  expect(await room.stored()).toEqual({ made: false, rows: {}, alarm: null });
});

test("only this site's pages create rooms and open sockets", async () => {
  const room = await rig.open();
  const { host } = new URL(rig.url);
  for (const Origin of ["https://other.example", `http://${host}.other.example`, "null"]) {
    expect(await answer(await post("{}", { Origin }))).toEqual([403, { error: "wrong-origin" }]);
    const [error] = await once(new Client(rig.url, room.code, { origin: Origin }).socket, "error");
    expect(error.message).toContain("403");
  }
  expect((await post("{}", { Origin: rig.url })).status).toBe(201);
  expect((await room.join({ name: "Ana" }, { origin: rig.url })).view.you.id).toBe(1);
});

test("every answer is JSON with the security headers", async () => {
  const room = await rig.open();
  for (const [response, status, body] of [
    [await fetch(`${rig.url}/api/health`), 200, { ok: true, protocol: 1 }],
    [await fetch(`${rig.url}/api/nothing`), 404, { error: "not-found" }],
    [await room.get("/socket"), 400, { error: "bad-message" }],
    [await room.get("/games"), 200, { games: [] }],
  ]) {
    expect(await answer(response)).toEqual([status, body]);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "cache-control": "no-store",
      "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
      "x-content-type-options": "nosniff",
    });
    expect(response.headers.has("access-control-allow-origin")).toBe(false);
  }
});

test("a replay appears when its game ends, and the latest twenty are kept", async () => {
  const room = await rig.open();
  const { host } = await midGame(room);
  expect(await answer(await room.get("/games/1"))).toEqual([404, { error: "unknown-game" }]);
  for (let game = 1; game <= LIMITS.replays + 1; game++) {
    await host.must("end-game");
    await host.must("start");
  }
  const { games } = await (await room.get("/games")).json();
  expect(games.map(({ number }) => number)).toEqual(Array.from({ length: 20 }, (_, n) => 21 - n));
  for (const [number, status] of Object.entries({ 0: 404, 1: 404, 2: 200, 21: 200, 22: 404 })) {
    expect((await room.get(`/games/${number}`)).status).toBe(status);
  }
});

test("a room is copied with its settings but not its people or lock, and a missing one is not", async () => {
  const copy = async (code) =>
    answer(await fetch(`${rig.url}/api/rooms/${code}/copies`, { method: "POST" }));
  const [, { code }] = await answer(await post('{"mode":"two-keys","turns":11}'));
  const host = await rig.room(code).join({ name: "Ana" });
  await host.must("lock", { locked: true });
  const [status, copied] = await copy(code);
  expect(status).toBe(201);
  const { room } = (await rig.room(copied.code).join({ name: "Eva" })).view;
  expect(room).toMatchObject({ settings: host.view.room.settings, people: [{ name: "Eva" }] });
  expect(await copy("ZZZZZZ")).toEqual([404, { error: "unknown-room" }]);
});
