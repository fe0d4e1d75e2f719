import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../worker/protocol/settings.ts";
import { DAY, eventually, useRig } from "./rig/rig.ts";
import { midGame } from "./rig/table.ts";

const rig = useRig();
const GONE = { made: false, rows: {}, alarm: null };

test("a room goes 30 days after its last move, and a mere visit does not keep it", async () => {
  const room = await rig.open();
  const { host, operative, agents } = await midGame(room);
  const goTo = (days) => room.panel({ skew: room.skew + days * DAY });
  await goTo(20);
  await operative.must("guess", { card: agents[0] });
  const { rows } = await room.stored();

  await goTo(49.9);
  await room.join({ secret: host.secret });
  await room.ring();
  const alarm = JSON.parse(rows[0]).activeAt + 30 * DAY;
  await eventually(async () => expect(await room.stored()).toEqual({ made: true, rows, alarm }));

  await goTo(50.01);
  await room.ring();
  expect(await host.until(() => host.closed)).toMatchObject({ code: "unknown-room" });
  await eventually(async () => expect(await room.stored()).toEqual(GONE));
  expect((await room.get()).status).toBe(404);
});

test("a room that nobody entered goes too, and its code can serve again", async () => {
  const room = rig.room();
  await room.create(DEFAULT_SETTINGS);
  const { rows, alarm } = await room.stored();
  expect(alarm).toBe(JSON.parse(rows[0]).activeAt + 30 * DAY);
  await room.panel({ skew: 30 * DAY });
  await room.ring();
  await eventually(async () => expect(await room.stored()).toEqual(GONE));
  expect(await room.create(DEFAULT_SETTINGS)).toEqual({ created: true });
  expect((await room.join({ name: "Ana" })).view.room.people).toHaveLength(1);
});
