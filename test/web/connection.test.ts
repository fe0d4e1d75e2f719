import { describe, expect, test, vi } from "vitest";
import { browser } from "./fake-browser.ts";

// It reads the browser's globals as it loads.
const { Connection } = await import("../../web/net/connection.ts");

const MINUTE = 60_000;
const GUESS = { type: "guess", game: 1, step: 4, card: 7 };
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

function connect(greeting = {}) {
  const connection = new Connection("BCDFGH", { hello: () => ({ name: "Ana" }), ...greeting });
  return { connection, state: () => connection.state.value };
}

function welcomed(greeting) {
  const page = connect(greeting);
  browser.socket.welcome();
  return page;
}

test("a view is built from its parts, and sets the clock", () => {
  const { connection, state } = connect();
  browser.socket.welcome({ room: { games: 1 }, game: { step: 1 } });
  expect(JSON.parse(browser.socket.sent[0])).toEqual({ type: "hello", protocol: 1, name: "Ana" });
  browser.socket.say({ type: "view", now: Date.now() + 5000, game: { step: 2 } });
  expect(state()).toMatchObject({
    status: "open",
    view: { room: { games: 1 }, game: { step: 2 } },
  });
  expect(connection.now()).toBe(Date.now() + 5000);
});

describe("a command", () => {
  test("is sent again with the same id, once the room has let us back in", async () => {
    const { connection } = welcomed();
    const answer = connection.send(GUESS);
    const [first] = browser.socket.commands;
    browser.socket.drop();
    await browser.nextSocket();
    browser.socket.open();
    expect(browser.socket.commands).toEqual([]);
    browser.socket.say({ type: "view", now: Date.now() });
    expect(browser.socket.commands).toEqual([first]);
    browser.socket.say({ type: "ack", id: first.id });
    expect(await answer).toBe(null);
  });

  test("fails after 15 s of outage, and is never sent later", async () => {
    const { connection } = welcomed();
    browser.socket.drop();
    const answer = connection.send(GUESS);
    await pass(15_100);
    expect(await answer).toEqual({ code: "offline" });
    await browser.nextSocket();
    browser.socket.welcome();
    expect(browser.socket.commands).toEqual([]);
  });

  test("fails if the page closes the connection first", async () => {
    const { connection } = connect();
    const answer = connection.send(GUESS);
    connection.close();
    expect(await answer).toEqual({ code: "offline" });
    expect(await connection.send(GUESS)).toEqual({ code: "offline" });
  });

  test.each([
    ["guess", "removed", { code: "removed" }],
    ["guess", "left", { code: "left" }],
    ["leave", "left", null],
  ])("%s, when the room closes with %s, gives %o", async (type, code, expected) => {
    const { connection, state } = welcomed();
    const answer = connection.send({ type });
    browser.socket.say({ type: "closed", code });
    expect(await answer).toEqual(expected && expect.objectContaining(expected));
    expect(state().status).toBe("closed");
    expect(await browser.nextSocket()).toBe(null);
  });
});

describe("a room that drops the socket at each write, as on a full disk", () => {
  test("gets a command three times, and then the page says that it was not saved", async () => {
    const { connection } = welcomed();
    const answer = connection.send(GUESS);
    while (browser.socket.commands.length) {
      browser.socket.drop();
      await browser.nextSocket();
      browser.socket.welcome();
    }
    expect(await answer).toEqual({ code: "storage-failed" });
    expect(browser.sockets.flatMap(({ commands }) => commands)).toHaveLength(3);
  });

  test("is explained to somebody who cannot join, until they can", async () => {
    const { state } = connect();
    for (const problem of [null, null, { code: "storage-failed" }]) {
      browser.socket.open();
      browser.socket.drop();
      expect(state().problem).toEqual(problem);
      await browser.nextSocket();
    }
    browser.socket.welcome();
    expect(state()).toMatchObject({ status: "open", problem: null });
  });
});

describe("reconnecting", () => {
  test("a socket that answers nothing for 4 s is replaced", async () => {
    const { connection, state } = welcomed();
    connection.send(GUESS);
    await pass(3900);
    expect(state().status).toBe("open");
    await pass(200);
    expect(state().status).toBe("lost");
    expect(await browser.nextSocket()).toBeLessThanOrEqual(400);
  });

  test("slows to every 15 to 30 s, and starts at once when the network returns", async () => {
    welcomed();
    const waits = [];
    while (waits.length < 15) {
      browser.socket.drop();
      waits.push(await browser.nextSocket());
    }
    expect(waits[0]).toBeLessThanOrEqual(400);
    expect(waits.slice(10).filter((wait) => wait < 15_000 || wait > 30_000)).toEqual([]);
    browser.socket.drop();
    dispatchEvent(new Event("online"));
    expect(browser.sockets).toHaveLength(17);
  });

  test("a hidden tab tries for five minutes, and again when it is seen", async () => {
    welcomed();
    browser.setHidden(true);
    const start = Date.now();
    let last = start;
    for (browser.socket.drop(); await browser.nextSocket(); browser.socket.drop())
      last = Date.now();
    expect(last - start).toBeGreaterThanOrEqual(5 * MINUTE);
    expect(last - start).toBeLessThanOrEqual(5.5 * MINUTE);
    const { length } = browser.sockets;
    browser.setHidden(false);
    expect(browser.sockets).toHaveLength(length + 1);
  });

  test("waits for retryAt whatever the player does, and refuses commands meanwhile", async () => {
    const { connection } = welcomed();
    const quota = { code: "quota", retryAt: Date.now() + 10 * MINUTE };
    browser.socket.say({ type: "closed", ...quota });
    browser.setHidden(false);
    dispatchEvent(new Event("online"));
    expect(await connection.send(GUESS)).toMatchObject(quota);
    await pass(10 * MINUTE);
    expect(browser.sockets).toHaveLength(1);
    expect(await browser.nextSocket()).toBeLessThanOrEqual(400);
  });

  test("asks twice an hour while the platform answers in place of the Worker", async () => {
    browser.respond = () => new Response("<title>Error 1027</title>", { status: 429 });
    const { state } = connect();
    browser.socket.drop();
    await vi.waitFor(() =>
      expect(state().problem).toEqual({ code: "quota", retryAt: Date.UTC(2030, 0, 2) }),
    );
    await pass(29 * MINUTE);
    expect(browser.sockets).toHaveLength(1);
    expect(await browser.nextSocket(2 * MINUTE)).toBeGreaterThan(0);
  });

  test("only a final refusal counts as an answer to the greeting", async () => {
    const turnedAway = vi.fn();
    const { state } = connect({ turnedAway });
    browser.socket.drop();
    await browser.nextSocket();
    expect([state().problem, turnedAway.mock.calls]).toEqual([{ code: "offline" }, []]);
    browser.socket.open();
    browser.socket.say({ type: "closed", code: "transfer-expired" });
    expect(turnedAway).toHaveBeenCalledOnce();
  });
});
