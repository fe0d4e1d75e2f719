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

/** Repeats a command until it is refused, moving the room's clock so that pace is not the cause. */
async function repeat(room, client, type, fields) {
  for (let count = 0; count <= RATES.writesPerDay; count++) {
    if (count % 50 === 0) await room.panel({ skew: (await room.panel()).skew + 5000 });
    const answer = await client.send(type, fields);
    if (answer.type !== "ack") return { count, code: answer.code, retryAt: answer.retryAt };
  }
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

test("a guest who fidgets, or talks without end, runs out alone", async () => {
  const room = await rig.open();
  const { operative, agents } = await midGame(room);
  const guest = await room.join({ name: "Fidget" }, from("192.0.2.1"));
  const spent = { code: "budget", retryAt: room.midnight };
  expect(await repeat(room, guest, "rename", { name: "Still me" })).toEqual({
    count: RATES.lobbyWritesPerPerson,
    ...spent,
  });
  expect(await repeat(room, guest, "chat", { text: "again" })).toEqual({
    count: RATES.chatPerPerson,
    ...spent,
  });
  await operative.must("chat", { text: "my turn" });
  await operative.must("guess", { card: agents[0] });
});

test("coming back under new names spends one address's share, and no more", async () => {
  const room = await rig.open();
  const { operative, agents } = await midGame(room);
  const { writes } = await room.panel();
  const join = () => room.join({ name: "Again" }, from("192.0.2.2"));
  for (let n = 0; n < 50; n++) {
    const guest = await join();
    guest.socket.send('{"type":"leave","id":"a"}');
    await guest.until(() => guest.closed);
  }
  let guest = await join();
  for (; !guest.closed; guest = await join()) await repeat(room, guest, "sit", { seat: null });
  expect(guest.closed).toMatchObject({ code: "budget", retryAt: room.midnight });
  expect((await room.panel()).writes - writes).toBe(RATES.lobbyWritesPerAddress);
  expect(JSON.stringify(await room.stored())).not.toContain("192.0.2.2");

  const friend = await room.join({ name: "Friend" }, from("192.0.2.3"));
  await friend.must("sit", { seat: operative.view.you.seat });
  await friend.must("guess", { card: agents[0] });
});

test("reconnecting writes nothing, or with a clock, stops at half the budget", async () => {
  for (const [settings, rows] of [
    [{}, 0],
    [TIMER, 6],
  ]) {
    const table = await roomThatSpent(RATES.writesPerDay / 2 - 12, settings);
    const { room, rejoin, operative, agents } = table;
    const watcher = await room.join({ tv: true });
    const { writes } = await room.panel();
    for (let n = 0; n < 20; n++) {
      await (await rejoin(operative)).close();
      await watcher.until((view) => view.room.people.every(({ connected }) => !connected));
    }
    expect((await room.panel()).writes - writes).toBeLessThanOrEqual(rows);
    const back = await rejoin(operative);
    await back.must("guess", { card: agents[0] });
    if (settings.timer) expect(back.view.game.clock.endsAt).toBeGreaterThan(0);
  }
});

test("with the guests' half spent, a game is still played to its end", async () => {
  const { room, players, rejoin } = await roomThatSpent(RATES.writesPerDay / 2);
  expect((await room.join({ name: "Late" })).closed.code).toBe("budget");
  const back = await Promise.all(players.map(rejoin));
  await playOut(back, seededRandom(1));
  await back[0].must("start");
});

test("a room that has spent its budget waits for the next day, with no alarm before", async () => {
  const { room, rejoin, operative, agents } = await roomThatSpent(RATES.writesPerDay, TIMER);
  const back = await rejoin(operative);
  const refusal = { code: "budget", retryAt: room.midnight };
  expect(await back.send("guess", { card: agents[0] })).toMatchObject(refusal);
  expect((await room.stored()).alarm).toBe(room.midnight);
  await room.panel({ skew: room.skew + DAY });
  await room.ring();
  await back.until((view) => view.game.log.at(-1).type === "timeout");
});
