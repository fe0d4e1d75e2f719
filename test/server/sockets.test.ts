import { once } from "node:events";
import { expect, test } from "vitest";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { Client, newSecret } from "../support/client.ts";
import { eventually, from, UNLIMITED, useRig } from "./rig/rig.ts";
import { midGame } from "./rig/table.ts";

const rig = useRig(UNLIMITED);

test("a room holds 64 people, who can still come back when it is full", async () => {
  const room = await rig.open();
  const arrivals = Array.from({ length: LIMITS.people + 2 }, () => room.join({ name: "Ana" }));
  const clients = await Promise.all(arrivals);
  const codes = clients.filter(({ closed }) => closed).map(({ closed }) => closed.code);
  expect(codes).toEqual(["room-full", "room-full"]);
  const inside = clients.find(({ closed }) => !closed);
  await inside.close();
  const { people } = (await room.join({ secret: inside.secret })).view.room;
  expect(new Set(people.map(({ name }) => name)).size).toBe(LIMITS.people);
});

test("tabs are one player, cost no row, and the oldest gives way", async () => {
  const room = await rig.open();
  const { host, operative, agents } = await midGame(room);
  const { writes } = await room.panel();
  const tabs = [];
  while (tabs.length < LIMITS.socketsPerPerson) {
    tabs.push(await room.join({ secret: operative.secret }));
  }
  expect(await operative.until(() => operative.closed)).toMatchObject({ code: "too-many-tabs" });
  await tabs.pop().close();
  expect((await room.panel()).writes).toBe(writes);
  await tabs[0].must("guess", { card: agents[0] });
  expect(await tabs[1].sync()).toEqual(tabs[0].view);
  expect((await host.sync()).room.people.map((each) => each.connected)).toEqual(
    Array(4).fill(true),
  );
});

test("silent sockets hear nothing, keep nobody out, and push out only each other", async () => {
  const room = await rig.open();
  const open = async (address) => {
    const client = new Client(rig.url, room.code, from(address));
    await once(client.socket, "open");
    return client;
  };
  const slow = await open("192.0.2.1");
  const silent = [];
  while (silent.length < LIMITS.silentSockets + 20) silent.push(await open("192.0.2.2"));
  await eventually(() => expect(silent.filter(({ closed }) => closed)).toHaveLength(21));
  await midGame(room);
  slow.socket.send(JSON.stringify({ type: "hello", protocol: 1 }));
  expect((await slow.until((view) => view)).room.people).toHaveLength(4);
  const heard = new Set(silent.flatMap(({ frames }) => frames));
  expect([...heard]).toEqual(['{"type":"closed","code":"timed-out"}']);
});

test("a flood of screens leaves the real one alone", async () => {
  const room = await rig.open();
  const tv = await room.join({ tv: true }, from("192.0.2.1"));
  const first = await room.join({ tv: true }, from("192.0.2.2"));
  for (let n = 0; n < LIMITS.tvSockets; n++) await room.join({ tv: true }, from("192.0.2.2"));
  expect(await first.until(() => first.closed)).toMatchObject({ code: "too-many-tabs" });
  expect((await tv.sync()).you).toBeNull();
});

test("a socket whose pings have stopped is taken for dead", async () => {
  const room = await rig.open();
  await room.panel({ skew: 0 });
  const [ana, bea] = [await room.join({ name: "Ana" }), await room.join({ name: "Bea" })];
  ana.socket.send("ping");
  await ana.until(() => ana.frames.includes("pong"));
  await room.panel({ skew: LIMITS.deadSocketMs + 1000 });
  await bea.must("take-over");
  expect(await ana.until(() => ana.closed)).toMatchObject({ code: "timed-out" });
  expect(bea.view.room.people.map(({ connected }) => connected)).toEqual([false, true]);
});

test.each([
  ["nonsense", "bad-message"],
  [Buffer.from("{}"), "bad-message"],
  ['{"type":"leave","id":"a"}', "hello-first"],
  ['{"type":"hello","protocol":2}', "protocol"],
  ['{"type":"hello","protocol":1,"secret":"short","name":"Ana"}', "bad-message"],
  [`{"type":"hello","protocol":1,"secret":"${"a".repeat(32)}","name":"\u202E"}`, "name-needed"],
  [" ".repeat(LIMITS.frame + 1), "too-large"],
])("a bad first frame closes the socket and writes nothing (%#)", async (frame, code) => {
  const room = await rig.open();
  const before = await room.stored();
  const client = new Client(rig.url, room.code);
  await once(client.socket, "open");
  client.socket.send(frame);
  expect((await once(client.socket, "close"))[0]).toBe(4000);
  expect(client.messages).toEqual([{ type: "closed", code }]);
  expect(await room.stored()).toEqual(before);
});

test("a hello may wait once for its name, and hears nothing of the room meanwhile", async () => {
  const room = await rig.open();
  const { operative, agents } = await midGame(room);
  const knock = async () => {
    const client = new Client(rig.url, room.code);
    const hello = { type: "hello", protocol: 1, secret: newSecret(), wait: true };
    const greet = (name) => client.socket.send(JSON.stringify({ ...hello, name }));
    await once(client.socket, "open");
    greet();
    await client.until(() => client.messages.length);
    return [client, greet];
  };
  const [[eva, greetEva], [nameless, greetAgain]] = [await knock(), await knock()];
  await operative.must("guess", { card: agents[0] });
  greetEva("Eva");
  const { room: seen, you } = await eva.until((view) => view);
  expect(eva.messages[0]).toEqual({ type: "refused", code: "name-needed", playing: true });
  expect(seen.people.find(({ id }) => id === you.id).name).toBe("Eva");
  greetAgain();
  await nameless.until(() => nameless.closed);
  expect(nameless.messages.map(({ type, code }) => [type, code])).toEqual([
    ["refused", "name-needed"],
    ["closed", "name-needed"],
  ]);
});
