/** Just enough of a browser for the page's connection, with a clock that tests drive. */
import { afterEach, beforeEach, vi } from "vitest";

/** A socket whose other end is the test. */
class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  sent = [];

  constructor() {
    browser.sockets.push(this);
  }

  get commands() {
    const frames = this.sent.filter((frame) => frame !== "ping").map((frame) => JSON.parse(frame));
    return frames.filter(({ type }) => type !== "hello");
  }

  send(frame) {
    this.sent.push(frame);
  }

  close() {
    this.readyState = 3;
  }

  open() {
    this.readyState = 1;
    this.onopen();
  }

  say(message) {
    this.onmessage({ data: JSON.stringify(message) });
  }

  welcome(view = {}) {
    this.open();
    this.say({ type: "view", now: Date.now(), ...view });
  }

  drop() {
    this.close();
    this.onclose();
  }
}

export const browser = {
  sockets: [],
  get socket() {
    return this.sockets.at(-1);
  },
  /** What any HTTP request is answered with. */
  respond: null,
  setHidden(hidden) {
    document.hidden = hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  },
  /** Lets time pass until the page opens another socket, and gives how long that took. */
  async nextSocket(patience = 60_000) {
    const { length } = this.sockets;
    for (let waited = 0; waited < patience; waited += 100) {
      if (this.sockets.length > length) return waited;
      await vi.advanceTimersByTimeAsync(100);
    }
    return null;
  },
};

vi.stubGlobal("history", { state: null });
vi.stubGlobal("location", { origin: "http://127.0.0.1" });
vi.stubGlobal("WebSocket", FakeSocket);
vi.stubGlobal("fetch", async () => browser.respond());

beforeEach(() => {
  vi.useFakeTimers({ now: Date.UTC(2030, 0, 1, 12) });
  const window = new EventTarget();
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false }));
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("dispatchEvent", window.dispatchEvent.bind(window));
  browser.sockets = [];
  browser.respond = () => Promise.reject(new TypeError("Failed to fetch"));
});

afterEach(() => vi.useRealTimers());
