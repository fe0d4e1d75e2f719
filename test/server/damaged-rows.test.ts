import { beforeAll, describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../worker/protocol/settings.ts";
import { DAY, UNLIMITED, useRig } from "./rig/rig.ts";
import { midGame } from "./rig/table.ts";

const rig = useRig(UNLIMITED);
const SLOTS = { room: 0, words: 1, used: 2, chat: 3, replay: 101 };
const sound = {};

beforeAll(async () => {
  const room = await rig.open();
  const { host } = await midGame(room);
  await host.must("chat", { text: "hello" });
  await host.must("end-game");
  await host.must("words", { words: ["Yuca"], use: "mixed" });
  Object.assign(sound, { rows: (await room.stored()).rows, secret: host.secret });
});

describe.each([
  ["cut short", "room-unreadable", (text) => text.slice(0, -9)],
  ["empty", "room-unreadable", () => ""],
  ["of the wrong shape", "room-unreadable", () => '{"version":1,"people":7}'],
  ["from a newer version", "room-newer", (text) => text.replace(/"version":\d+/, '"version":99')],
])("a row that is %s", (_, error, spoil) => {
  async function spoilt(name) {
    const room = rig.room();
    const rows = { ...sound.rows, [SLOTS[name]]: spoil(sound.rows[SLOTS[name]]) };
    await room.load(rows);
    return { ...room, rows };
  }

  test.each(["room", "chat"])("as the %s, is reported at the door", async (name) => {
    const room = await spoilt(name);
    const response = await room.get();
    expect([response.status, await response.json()]).toEqual([409, { error }]);
    await expect(room.join({ name: "Ana" })).rejects.toThrow("409");
    expect((await room.stored()).rows).toEqual(room.rows);
  });

  test.each(["words", "used"])("as the %s, refuses the commands that need it", async (name) => {
    const room = await spoilt(name);
    const host = await room.join({ secret: sound.secret });
    expect((await host.send("start")).code).toBe(error);
    if (name === "words") {
      expect((await host.send("words", { words: ["Otra"], use: "mixed" })).code).toBe(error);
    }
    expect((await room.stored()).rows).toEqual(room.rows);
  });

  test("as a replay, spoils no other game", async () => {
    const room = await spoilt("replay");
    expect(await (await room.get("/games/1")).json()).toEqual({ error });
    const host = await room.join({ secret: sound.secret });
    while (host.view.room.games < 21) {
      await host.must("start");
      await host.must("end-game");
    }
    expect((await (await room.get("/games")).json()).games).toHaveLength(19);
    expect((await room.stored()).rows[SLOTS.replay]).toBe(room.rows[SLOTS.replay]);
  });

  test.each(Object.keys(SLOTS))("as the %s, is never deleted or made anew", async (name) => {
    const room = await spoilt(name);
    await room.panel({ skew: 40 * DAY });
    await room.ring();
    expect(await room.create(DEFAULT_SETTINGS)).toEqual({ created: false });
    expect((await room.stored()).rows).toEqual(room.rows);
  });
});
