import { describe, expect, test } from "vitest";
import { addressOf } from "../../worker/http/address-limit.ts";
import { RATES } from "../../worker/protocol/limits.ts";
import { from, unusedCode, useRig } from "./rig/rig.ts";

const rig = useRig();

const create = (options) => fetch(`${rig.url}/api/rooms`, { method: "POST", ...options });
const lookUp = (code, options) => fetch(`${rig.url}/api/rooms/${code}`, options);

/** The minute may turn over once during the count, so up to twice `most` can get through. */
async function expectLimit(most, status, request) {
  let passed = 0;
  let response = await request();
  for (; response.status === status && passed <= 2 * most; passed++) response = await request();
  expect(passed).toBeGreaterThanOrEqual(most);
  expect(passed).toBeLessThanOrEqual(2 * most);
  expect(response.status).toBe(429);
  expect(await response.json()).toEqual({ error: "too-fast", retryAt: expect.any(Number) });
  expect(Number(response.headers.get("Retry-After"))).toBeLessThanOrEqual(60);
}

// This comes first, since the minute starts at the first look-up and its end would lift the bar.
test("wrong codes do not cost those who hold a seat, nor tell strangers anything", async () => {
  const room = await rig.open();
  const school = from("192.0.2.98");
  const { secret } = await room.join({ name: "Pupil" }, school);
  await expectLimit(RATES.wrongCodesPerMinute, 404, () => lookUp(unusedCode(), school));
  expect((await room.join({ secret }, school)).view.room.people).toHaveLength(1);
  const nowhere = rig.room();
  const stranger = await room.join({ name: "Stranger" }, school);
  expect(stranger.closed.code).toBe("too-fast");
  expect((await nowhere.join({ name: "Stranger" }, school)).frames).toEqual(stranger.frames);
  expect((await nowhere.stored()).made).toBe(false);
});

describe.each([
  ["without the bindings", 10, {}, RATES.roomsPerMinute, RATES.wrongCodesPerMinute],
  ["with bindings that allow 45", 20, { "Rig-Bindings": "45" }, RATES.roomsPerMinute, 45],
  ["with bindings that allow 3", 30, { "Rig-Bindings": "3" }, 3, 3],
])("%s", (_, block, bindings, rooms, wrongCodes) => {
  const at = (host) => ({ headers: { ...from(`192.0.2.${block + host}`).headers, ...bindings } });

  test("creating rooms is limited for each address", async () => {
    await expectLimit(rooms, 201, () => create(at(1)));
    expect((await create(at(2))).status).toBe(201);
  });

  test("trying codes is limited for each address", async () => {
    await expectLimit(wrongCodes, 404, () => lookUp(unusedCode(), at(3)));
    expect((await lookUp(unusedCode(), at(4))).status).toBe(404);
  });

  test("40 people behind one address join together", async () => {
    const room = await rig.open();
    const arrive = async (_, index) => {
      if (index < wrongCodes - 1) expect((await lookUp(unusedCode(), at(5))).status).toBe(404);
      expect((await lookUp(room.code, at(5))).status).toBe(200);
      const player = await room.join({ name: `Pupil ${index}` }, at(5));
      await player.must("sit", { seat: "red-operative" });
      return player;
    };
    const [first] = await Promise.all(Array.from({ length: 40 }, arrive));
    const { people } = (await first.sync()).room;
    expect(people.filter(({ connected, seat }) => connected && seat)).toHaveLength(40);
  });
});

test("a loop of visits to a real room is limited too", async () => {
  const { code } = await rig.open();
  await expectLimit(RATES.lookupsPerMinute, 200, () => lookUp(code, from("192.0.2.99")));
});

test.each([
  ["192.0.2.1", "192.0.2.1"],
  ["::ffff:192.0.2.1", "::ffff:192.0.2.1"],
  ["2001:db8:1:2:3:4:5:6", "2001:db8:1:2"],
  ["2001:db8::7", "2001:db8:0:0"],
  ["2001:db8::1:2:3:4:5", "2001:db8:0:1"],
])("%s counts as %s", (address, counted) => {
  expect(addressOf(new Request("http://localhost/", from(address)))).toBe(counted);
});
