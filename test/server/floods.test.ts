import { expect, test } from "vitest";
import { RATES } from "../../worker/protocol/limits.ts";
import { DAY, from, useRig } from "./rig/rig.ts";
import { midGame, playOut, seededRandom } from "./rig/table.ts";

const rig = useRig();
const TIMER = { timer: { clue: 900, guess: 900, firstClue: 0, enforce: true } };

/** Opens a game in a room that has already spent this much today. */
async function roomThatSpent(spent, settings) {
  const first = await rig.open(settings);
  const table = await midGame(first);
  const { rows } = await first.stored();
  const stored = JSON.parse(rows[0]);
  const room = { ...first, ...rig.room() };
  await room.panel({ skew: first.skew });
  await room.load({
    ...rows,
    0: JSON.stringify({ ...stored, budget: { ...stored.budget, spent } }),
  });
  const rejoin = ({ secret }) => room.join({ secret });
  return { ...table, room, rejoin };
}

test("a flood is refused, then closed, while the others play", async () => {
  const room = await rig.open();
  const { players, operative, agents } = await midGame(room);
  const flooder = await room.join({ name: "Flood" });
  for (let n = 0; n < 5000; n++) {
    flooder.socket.send(JSON.stringify({ type: "chat", id: `${n}`, text: "spam" }));
  }
  await operative.must("guess", { card: agents[0] });
  expect((await flooder.until(() => flooder.closed)).code).toBe("too-fast");
  expect(flooder.messages.find(({ type }) => type === "refused").code).toBe("too-fast");
  const accepted = flooder.messages.filter(({ type }) => type === "ack").length;
  expect(accepted).toBeGreaterThanOrEqual(RATES.messageBurst);
  expect(accepted).toBeLessThan(RATES.chatPerPerson);
  expect(players.map(({ closed }) => closed)).toEqual([null, null, null, null]);
});

test("reconnecting to a room where others are writes nothing, and no address is kept", async () => {
  const { room, rejoin, operative } = await roomThatSpent(0);
  const watcher = await room.join({ name: "Watcher" }, from("192.0.2.2"));
  const { writes } = await room.panel();
  for (let n = 0; n < 20; n++) {
    await (await rejoin(operative)).close();
    await watcher.until((view) => view.room.people.filter((each) => each.connected).length === 1);
  }
  expect((await room.panel()).writes).toBe(writes);
  expect(JSON.stringify(await room.stored())).not.toContain("192.0.2.2");
});

test("a room that has spent its budget finishes its game, and deals again the next day", async () => {
  const { room, players, rejoin } = await roomThatSpent(RATES.writesPerDay, TIMER);
  const back = await Promise.all(players.map(rejoin));
  await playOut(back, seededRandom(1));
  const refusal = { code: "budget", retryAt: room.midnight };
  expect(await back[0].send("start")).toMatchObject(refusal);
  expect((await room.join({ name: "Late" })).closed).toMatchObject(refusal);
  await room.panel({ skew: room.skew + DAY });
  await back[0].must("start");
});
