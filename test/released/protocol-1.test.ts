/**
 * A client of protocol 1, written from that release's docs/protocol.md. Never edit this file: if it
 * fails, a program that somebody wrote against the release has broken. It shares no code with the
 * product, and ignores fields that it does not know, as the docs ask.
 */
import { randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { afterAll, beforeAll, expect, test } from "vitest";
import WebSocket from "ws";
import { startServer } from "../support/server.ts";

const SEATS = {
  classic: ["red-spymaster", "blue-spymaster", "red-operative", "blue-operative"],
  "one-team": ["red-spymaster", "red-operative"],
  shared: ["red-spymaster", "blue-spymaster", "shared-operative"],
  "two-keys": ["red-side", "blue-side"],
};
const FINE = "wuzzle";
const SUSPECT = "Q.Z.X.";
const hex = () => randomBytes(16).toString("hex");
const rivalOf = (team) => (team === "red" ? "blue" : "red");
const count = (list, value) => list.filter((each) => each === value).length;

let server = { url: "", stop() {} };
const sockets = [];
beforeAll(async () => {
  server = await startServer({ vars: { RATE_SCALE: "100", COMPUTER_PACE_MS: "0" } });
});
afterAll(() => {
  for (const socket of sockets) socket.terminate();
  return server.stop();
});

async function http(path, body) {
  const request = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`${server.url}/api${path}`, request);
  return { status: response.status, body: await response.json() };
}

async function connect(code, hello) {
  const socket = new WebSocket(`${server.url}/api/rooms/${code}/socket`);
  sockets.push(socket);
  const me = { socket, secret: hello.secret, view: {}, chat: [], messages: [] };
  socket.on("message", (data) => {
    const message = `${data}` === "pong" ? { type: "pong" } : JSON.parse(data);
    me.messages.push(message);
    if (message.type === "view") Object.assign(me.view, message);
    if (message.type === "chat") me.chat = [...(message.reset ? [] : me.chat), ...message.lines];
  });
  me.until = async (find) => {
    while (!find()) await once(socket, "message");
    return find();
  };
  me.heard = (type) => me.until(() => me.messages.find((message) => message.type === type));
  me.send = (type, fields) => {
    const { room, game } = me.view;
    const command = { type, id: randomUUID(), game: room.games, step: game?.step, ...fields };
    const from = me.messages.length;
    socket.send(JSON.stringify(command));
    return me.until(() => me.messages.slice(from).find(({ id }) => id === command.id));
  };
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", protocol: 1, ...hello }));
  await me.until(() => me.messages.some(({ type }) => type === "chat" || type === "closed"));
  return me;
}

/** A room with a host who watches, and somebody in every seat. */
async function table(settings) {
  const { status, body } = await http("/rooms", settings);
  expect(status).toBe(201);
  const { code } = body;
  const all = [];
  const join = async (name) => {
    all.push(await connect(code, { secret: hex(), name }));
    return all.at(-1);
  };
  // An answer comes after every view that was sent before it.
  const sync = () =>
    Promise.all(all.filter((each) => !each.gone).map((each) => each.send("check")));
  const act = async (who, type, fields) => {
    expect(await who.send(type, fields), type).toMatchObject({ type: "ack" });
    await sync();
  };
  const host = await join("Host");
  const at = {};
  for (const seat of SEATS[settings.mode ?? "classic"]) {
    at[seat] = await join(seat);
    await act(at[seat], "sit", { seat });
  }
  const game = () => host.view.game;
  const hidden = (key, identity) =>
    key.flatMap((each, card) => (each === identity && !game().cards[card].identity ? card : []));
  return { code, host, at, join, act, game, hidden };
}

const refusal = async (who, type, fields) => (await who.send(type, fields)).code;

test("the routes answer as documented", async () => {
  expect(await http("/health")).toMatchObject({ status: 200, body: { ok: true, protocol: 1 } });
  const { code } = (await http("/rooms", { region: "weur" })).body;
  const typed = `${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase();
  expect(await http(`/rooms/${typed}`)).toMatchObject({ status: 200, body: { open: true } });
  expect((await http(`/rooms/${code}/games`)).body).toMatchObject({ games: [] });
  for (const [path, body, status, error] of [
    [`/rooms/${code}/games/1`, undefined, 404, "unknown-game"],
    ["/rooms/BBBBBB", undefined, 404, "unknown-room"],
    ["/nothing", undefined, 404, "not-found"],
    ["/rooms", { mood: "classic" }, 400, "bad-message"],
    ["/rooms", { mode: "x".repeat(100_000) }, 413, "too-large"],
  ]) {
    expect(await http(path, body)).toMatchObject({ status, body: { error } });
  }
  const first = await connect(code, { secret: hex(), name: "Ana" });
  expect(first.view).toMatchObject({
    now: expect.any(Number),
    room: {
      settings: {
        mode: "classic",
        language: "es",
        words: "deck",
        rules: { phrases: false, acronyms: false, expert: true, properNames: "one" },
        timer: null,
        spoken: false,
        turns: 9,
      },
      customWords: 0,
      people: [{ id: first.view.you.id, name: "Ana", seat: null, connected: true }],
      seats: SEATS.classic,
      vacant: SEATS.classic,
      host: first.view.you.id,
      takeOverAt: null,
      locked: false,
      score: { red: 0, blue: 0, won: 0, lost: 0 },
      games: 0,
      notices: [],
    },
    game: null,
    key: null,
    pointers: [],
  });
  first.socket.send("ping");
  await first.heard("pong");
  expect((await connect(code, { protocol: 99 })).messages[0]).toMatchObject({ code: "protocol" });
  expect((await connect(code, { secret: hex() })).messages[0]).toMatchObject({
    type: "closed",
    code: "name-needed",
  });
});

test.each(["classic", "shared"])("%s is played to a win, and replayed", async (mode) => {
  const { code, host, at, act, game, hidden } = await table({ mode, language: "en" });
  const tv = await connect(code, {});
  await act(host, "start");
  const { team } = game();
  const other = rivalOf(team);
  const [giver, rival] = [at[`${team}-spymaster`], at[`${other}-spymaster`]];
  const guesser = at[`${team}-operative`] ?? at["shared-operative"];
  const { key } = giver.view;
  expect([team, other, "bystander", "assassin"].map((each) => count(key, each))).toEqual([
    9, 8, 7, 1,
  ]);
  expect(game()).toMatchObject({ number: 1, turn: 1, mode, language: "en", starter: team });
  expect(game()).toMatchObject({ phase: "clue", left: { [team]: 9, [other]: 8 }, clue: null });
  expect(game().cards.map(({ word }) => typeof word)).toEqual(Array(25).fill("string"));
  expect([guesser.view.key, host.view.key]).toEqual([null, null]);

  const { word } = game().cards[0];
  expect(await giver.send("clue", { word, number: 1 })).toMatchObject({
    code: "clue-refused",
    judgement: { verdict: "refused", reason: "visible", card: word },
  });
  expect(await refusal(giver, "clue", { word: SUSPECT, number: 1 })).toBe("clue-suspect");
  await act(giver, "consult", { word: SUSPECT, number: 1 });
  expect(rival.view.you.consult).toMatchObject({ word: SUSPECT, number: 1, denied: false });
  await act(rival, "answer-consult", { word: SUSPECT, allow: false });
  expect(giver.view.you.consult.denied).toBe(true);
  await act(giver, "chat", { text: "sealed" });
  expect(rival.chat).toMatchObject([{ by: giver.view.you.id, team, text: "sealed", sworn: true }]);
  expect(guesser.chat).toEqual([]);

  const [first] = hidden(key, team);
  await act(giver, "clue", { word: FINE, number: 2, marks: [first] });
  expect(game()).toMatchObject({ phase: "guess", clue: { word: FINE, number: 2 }, guessesLeft: 3 });
  expect(giver.view.you.marks).toEqual([first]);
  expect(guesser.view.you.can).toEqual(expect.arrayContaining(["guess", "point"]));
  expect(guesser.view.you.choices).toHaveLength(25);
  expect(await refusal(guesser, "stop")).toBe("guess-first");
  expect(await refusal(giver, "guess", { card: first })).toBe("not-your-move");
  await act(guesser, "point", { turn: 1, cards: [first] });
  expect(host.view.pointers).toMatchObject([{ by: guesser.view.you.id, cards: [first] }]);

  await act(rival, "challenge");
  expect(game().challenged).toBe(true);
  expect(await refusal(guesser, "guess", { card: first })).toBe("challenge-open");
  await act(rival, "withdraw");
  const [miss] = hidden(key, "bystander");
  const { step } = game();
  await act(guesser, "guess", { card: miss, id: "once" });
  await act(guesser, "guess", { card: miss, id: "once", step });
  expect(await refusal(guesser, "guess", { card: first, step })).toBe("stale");
  expect(game()).toMatchObject({ team: other, phase: "clue", turn: 2 });
  await act(guesser, "ask-undo");
  expect(game().undo).toMatchObject({ by: guesser.view.you.id, card: miss, declined: false });
  await act(rival, "answer-undo", { allow: true });
  expect(game().cards[miss].identity).toBeUndefined();
  await act(guesser, "guess", { card: first });
  await act(guesser, "stop");

  await act(rival, "clue", { word: FINE, number: 0 });
  expect(game().guessesLeft).toBeNull();
  await act(giver, "challenge");
  await (mode === "classic" ? act(host, "rule", { upheld: true }) : act(rival, "concede"));
  expect(game()).toMatchObject({ team, penalty: true });
  await act(giver, "cover", { card: hidden(key, team)[0] });
  await act(giver, "clue", { word: FINE, number: "unlimited" });
  for (const card of hidden(key, team)) await act(guesser, "guess", { card });

  const outcome = { winner: team, reason: "agents" };
  expect(game()).toMatchObject({ phase: "over", outcome, keys: [key] });
  expect(game().log[0]).toMatchObject({ type: "clue", team, word: FINE, marks: [first] });
  expect(host.view.room.score[team]).toBe(1);
  expect(guesser.chat).toMatchObject([{ text: "sealed" }]);
  await tv.until(() => tv.view.game?.outcome);
  expect(tv.view).toMatchObject({ you: null, key: null, game: { keys: [key] } });
  expect((await http(`/rooms/${code}/games`)).body.games).toMatchObject([
    { number: 1, endedAt: expect.any(Number), mode, outcome },
  ]);
  const replay = (await http(`/rooms/${code}/games/1`)).body;
  const words = game().cards.map((card) => card.word);
  expect(replay.deal).toMatchObject({ mode, language: "en", words, keys: [key], starter: team });
  expect(replay.facts[0]).toMatchObject({ type: "turn", team, phase: "clue" });
  expect(replay.facts[1]).toMatchObject({ type: "clue", by: giver.view.you.id, limit: 3 });
  expect(replay.facts.at(-1)).toMatchObject({ type: "end", outcome });
  expect(replay.people).toContainEqual(
    expect.objectContaining({ id: giver.view.you.id, seat: `${team}-spymaster` }),
  );
  await act(guesser, "start", { rotate: true });
  expect(game()).toMatchObject({ number: 2, phase: "clue" });
});

test("one-team is played to a score, on own words and with a timer", async () => {
  const timer = { clue: 600, guess: 300, firstClue: 60, enforce: true };
  const { host, at, act, game, hidden } = await table({ mode: "one-team", timer });
  const [giver, guesser] = [at["red-spymaster"], at["red-operative"]];
  const words = Array.from({ length: 25 }, (_, index) => `Palabra${100 + index}`);
  expect(await refusal(host, "words", { words: ["sol"], use: "custom" })).toBe("few-words");
  await act(host, "words", { words, use: "custom" });
  expect(host.view.room).toMatchObject({ customWords: 25, settings: { words: "custom" } });
  await act(host, "start");
  expect(game().cards.map(({ word }) => word)).toEqual(expect.arrayContaining(words));
  expect(game().clock).toMatchObject({ total: 660_000, nudge: false, endsAt: expect.any(Number) });
  await act(host, "pause");
  expect(game().clock).toMatchObject({ paused: "host", left: expect.any(Number) });
  await act(host, "resume");

  const { key } = giver.view;
  await act(giver, "clue", { word: SUSPECT, number: 1, honour: true });
  await act(guesser, "guess", { card: hidden(key, "bystander")[0] });
  expect(game().phase).toBe("cover");
  expect(giver.view.you.choices).toEqual(hidden(key, "blue"));
  await act(giver, "cover", { card: hidden(key, "blue")[0] });
  await act(giver, "clue", { word: FINE, number: 9 });
  for (const card of hidden(key, "red")) await act(guesser, "guess", { card });
  expect(game().outcome).toMatchObject({ winner: "all", reason: "agents", score: 7 });
  expect(host.view.room.score).toMatchObject({ won: 1, lost: 0 });
  await act(host, "lobby");
  expect(game()).toBeNull();
});

test("two-keys is played to a win", async () => {
  const { host, at, act, game, hidden } = await table({ mode: "two-keys", turns: 11 });
  const [red, blue] = [at["red-side"], at["blue-side"]];
  await act(host, "start");
  expect(game()).toMatchObject({ starter: null, team: null, left: { agent: 15 }, turnsLeft: 11 });
  const keys = [red.view.key, blue.view.key];
  expect(["agent", "assassin"].map((each) => count(keys[0], each))).toEqual([9, 3]);
  await act(red, "clue", { word: FINE, number: 1 });
  await act(red, "admit");
  const miss = hidden(keys[0], "bystander").find((card) => keys[1][card] === "bystander");
  await act(blue, "guess", { card: miss });
  expect(game()).toMatchObject({ team: "blue", turnsLeft: 9 });
  expect(game().cards[miss].missed).toEqual(["red"]);
  await act(blue, "clue", { word: FINE, number: 1 });
  for (const card of hidden(keys[1], "agent")) await act(red, "guess", { card });
  expect(game()).toMatchObject({ team: "red", done: ["blue"], left: { agent: 6 } });
  await act(red, "clue", { word: FINE, number: 6 });
  for (const card of hidden(keys[0], "agent")) await act(blue, "guess", { card });
  expect(game()).toMatchObject({ outcome: { winner: "all", reason: "agents" }, keys });
});

test("a spoken clue needs no entry, and the assassin loses", async () => {
  const { host, at, act, game, hidden } = await table({ mode: "shared", spoken: true });
  await act(host, "start");
  const { team } = game();
  const giver = at[`${team}-spymaster`];
  expect(giver.view.you).toMatchObject({ spoken: true, sworn: true });
  await act(at["shared-operative"], "nudge");
  expect(game().clock).toMatchObject({ total: 60_000, nudge: true });
  await act(at["shared-operative"], "guess", { card: hidden(giver.view.key, "assassin")[0] });
  expect(game().outcome).toMatchObject({ winner: rivalOf(team), reason: "assassin" });
});

test("the host runs the table, and a secret keeps its seat", async () => {
  const { code, host, at, join, act, game } = await table({ mode: "one-team" });
  const [giver, guesser] = [at["red-spymaster"], at["red-operative"]];
  const seatOf = (who) => host.view.room.people.find(({ id }) => id === who.view.you.id)?.seat;
  const twin = await join("host");
  expect(twin.view.room.people.at(-1).name).toBe("host 2");
  await act(twin, "rename", { name: "Eva" });
  expect(await refusal(twin, "lock", { locked: true })).toBe("not-host");
  expect(await refusal(twin, "take-over")).toBe("host-present");
  await act(host, "lock", { locked: true });
  const late = await connect(code, { secret: hex(), name: "Late" });
  expect(late.messages[0]).toMatchObject({ type: "closed", code: "room-locked" });
  await act(host, "lock", { locked: false });
  await act(host, "settings", { settings: { language: "en", rules: { expert: false } } });
  expect(host.view.room.settings).toMatchObject({ language: "en", rules: { expert: false } });

  await act(host, "start");
  expect(game().language).toBe("en");
  expect(await refusal(twin, "sit", { seat: "red-spymaster" })).toBe("host-gives-key");
  expect(await refusal(giver, "sit", { seat: "red-operative" })).toBe("seen-key");
  expect(await refusal(giver, "rename", { name: "Signal" })).toBe("straight-face");
  expect(await refusal(giver, "clue", { word: FINE, number: 0 })).toBe("expert-off");
  expect(await refusal(host, "settings", { settings: { turns: 10 } })).toBe("in-play");
  const again = await connect(code, { secret: giver.secret });
  expect(again.view).toMatchObject({ you: { id: giver.view.you.id }, key: giver.view.key });

  const token = hex();
  await act(guesser, "transfer", { token });
  guesser.gone = true;
  const phone = await connect(code, { secret: hex(), transfer: token });
  expect(phone.view.you).toMatchObject({ id: guesser.view.you.id, seat: "red-operative" });
  expect(await guesser.heard("closed")).toMatchObject({ code: "moved" });
  phone.socket.close();
  const { id } = phone.view.you;
  await host.until(() => !host.view.room.people.find((each) => each.id === id).connected);
  await act(host, "hand-seat", { from: id, to: twin.view.you.id });
  expect(seatOf(twin)).toBe("red-operative");
  await act(host, "assign", { person: giver.view.you.id, seat: null });
  await act(host, "add-computer", { seat: "red-spymaster" });
  await host.until(() => game().phase === "guess");
  expect(host.view.room.people.at(-1)).toMatchObject({ seat: "red-spymaster", computer: true });
  await act(host, "end-game");
  expect(game().outcome).toMatchObject({ winner: null, reason: "ended" });

  await act(host, "deal-seats");
  expect(host.view.room.vacant).toEqual([]);
  await host.send("remove", { person: giver.view.you.id });
  expect(await giver.heard("closed")).toMatchObject({ code: "removed" });
  await host.send("make-host", { person: twin.view.you.id });
  expect(host.view.room.notices.at(-1)).toMatchObject({ kind: "host" });
  host.socket.send(JSON.stringify({ type: "leave", id: "bye" }));
  expect(await host.heard("closed")).toMatchObject({ code: "left" });
  const back = await connect(code, { secret: host.secret, name: "Host", again: true });
  expect(back.view.you.seat).toBeNull();
});
