import { once } from "node:events";
import { expect, test } from "vitest";
import { MODE_IDS } from "../../worker/game/modes/index.ts";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { hashSecret } from "../../worker/room/people.ts";
import { newSecret } from "../support/client.ts";
import { KINDS } from "./rig/bad-commands.ts";
import { QUOTA, UNLIMITED, useRig } from "./rig/rig.ts";
import { CLUE, midGame, playOut, seatPlayers, seededRandom, syncAll, whoCan } from "./rig/table.ts";

const rig = useRig(UNLIMITED);
const PHASES = ["clue", "guess"];
const EACH = 10_000 / MODE_IDS.length / PHASES.length;

async function barrage(clients, random) {
  await syncAll(clients);
  const expected = new Map(clients.map((client) => [client, []]));
  for (const client of clients) client.messages.length = 0;
  for (let count = 0; count < EACH; count++) {
    const client = random.pick(clients);
    const [command, codes] = random.pick(Object.values(KINDS))(client.view, random);
    const frame = command.constructor === Object ? JSON.stringify(command) : command;
    expected
      .get(client)
      .push({ frame, codes: client.view.you ? codes : [...codes, "hello-first"] });
    client.socket.send(frame);
  }
  for (const [client, sent] of expected) {
    await client.until(() => client.messages.length >= sent.length, 90_000);
  }
  await syncAll(clients);
  for (const [{ messages }, sent] of expected) {
    // One refusal for each frame and one for the sync: nothing came from anybody else's.
    expect(messages.map(({ type }) => type)).toEqual(Array(sent.length + 1).fill("refused"));
    for (const [index, { frame, codes }] of sent.entries()) {
      expect(codes, String(frame).slice(0, 200)).toContain(messages[index].code);
    }
  }
}

test.each(MODE_IDS)("2,500 bad commands in %s are each refused, to no effect", async (mode) => {
  const random = seededRandom(1 + MODE_IDS.indexOf(mode));
  const room = await rig.open({ mode });
  const players = await seatPlayers(room, mode);
  const clients = [...players, await room.join({ name: "Eva" }), await room.join({ tv: true })];
  await players[0].must("start");
  for (const phase of PHASES) {
    if (phase === "guess") {
      await (await whoCan(players, "clue")).must("clue", { word: CLUE, number: 2 });
    }
    const before = [await room.stored(), (await room.panel()).writes, await rig.log()];
    await barrage(clients, random);
    expect([await room.stored(), (await room.panel()).writes, await rig.log()]).toEqual(before);
  }
  await playOut(players, random);
});

test("a frame past even the host's limit closes its socket and no other", async () => {
  const room = await rig.open();
  const { players, host, operative, agents } = await midGame(room);
  const text = " ".repeat(LIMITS.hostFrame + 1);
  for (const frame of [text, Buffer.from(text)]) {
    const tab = await room.join({ secret: host.secret });
    tab.socket.send(frame);
    await once(tab.socket, "close");
    expect(tab.closed.code).toBe("too-large");
  }
  await operative.must("guess", { card: agents[0] });
  for (const view of await syncAll(players)) expect(view.game.guesses).toBe(1);
});

test("secrets reach no frame, log, replay or row, and their hashes stay in the rows", async () => {
  const room = await rig.open();
  const { players, host, operative, assassin } = await midGame(room);
  const token = newSecret();
  await operative.must("transfer", { token });
  await room.panel({ write: QUOTA });
  const failed = await room.join({ transfer: token });
  await room.panel({ write: null });
  const moved = await room.join({ transfer: token });
  await moved.must("guess", { card: assassin });
  await host.send("hello?", { secret: host.secret });

  const clients = [...players, failed, moved];
  const log = await rig.log();
  expect(log.join()).toContain(QUOTA);
  const replay = await (await room.get("/games/1")).text();
  const published = [log, replay, ...clients.map(({ frames }) => frames)].join();
  const rows = JSON.stringify(await room.stored());
  for (const secret of [token, ...clients.map((client) => client.secret)]) {
    expect(published + rows).not.toContain(secret);
    expect(published).not.toContain(hashSecret(secret));
  }
});

test("markup stays text, and direction overrides are dropped", async () => {
  const hidden = "\u202E\u2066\u200F\u0007";
  const room = await rig.open();
  const players = await seatPlayers(room);
  const [host] = players;
  const eva = await room.join({ name: `${hidden}<b>Eva</b>` });
  const words = Array.from({ length: 25 }, (_, n) => `<img src=${n}>`);
  await host.must("words", { words: words.map((word) => word + hidden), use: "custom" });
  await eva.must("chat", { text: `"}]</script>${hidden}'); DROP TABLE shelf;--` });
  await host.must("start");
  await (await whoCan(players, "clue")).must("clue", { word: hidden + CLUE, number: 1 });

  const { view, chat, frames } = await room.join({ tv: true });
  expect(view.room.people.at(-1).name).toBe("<b>Eva</b>");
  expect(view.game.cards.map(({ word }) => word).sort()).toEqual(words.sort());
  expect(view.game.clue.word).toBe(CLUE);
  expect(chat[0].text).toBe(`"}]</script>'); DROP TABLE shelf;--`);
  expect([...frames, ...eva.frames].join()).not.toMatch(/[\u202E\u2066\u200F]|\\u0007/);
});

test("a game that never ends is ended at the limit of its history", async () => {
  const room = await rig.open({ timer: { clue: 900, guess: 900, firstClue: 0, enforce: true } });
  const { players, host } = await midGame(room);
  for (let turn = 1; turn < LIMITS.facts && !host.view.game.outcome; turn++) {
    await room.panel({ skew: room.skew + turn * 901_000 });
    // Any command lets the overdue turn end.
    await host.send("nudge");
    const giver = await whoCan(players, "clue");
    await giver?.must("clue", { word: CLUE, number: 1 });
  }
  const { facts } = await (await room.get("/games/1")).json();
  expect(facts.at(-1).outcome).toEqual({ winner: null, reason: "too-long" });
  expect(facts.length).toBeGreaterThan(LIMITS.facts - 5);
  expect(facts.length).toBeLessThanOrEqual(LIMITS.facts);
  await host.must("start");
});

test("the largest list that the limits allow fits a frame and a row", async () => {
  const room = await rig.open();
  const [host] = await seatPlayers(room);
  const word = (_, n) => String.fromCodePoint(0x20000 + n).repeat(LIMITS.wordLength);
  const words = Array.from({ length: LIMITS.customWords }, word);
  await host.must("words", { words, use: "custom" });
  await host.must("start");
  expect(words).toContain(host.view.game.cards[0].word);
});
