/** The client side of a room or of the floor. Both are timed by this one piece of code. */
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";

const PATIENCE_MS = 20_000;

/**
 * The Worker turns compression off, but Miniflare's own front Worker would still agree to it, and
 * then deflate every frame. Not offering it gives the frames that the Worker is set up to send.
 */
export const SOCKET_OPTIONS = { perMessageDeflate: false };

export class Crowd {
  #sockets;
  #arrive = () => {};

  constructor(sockets) {
    this.#sockets = sockets;
    sockets.forEach((socket, at) => {
      socket.removeAllListeners("message");
      socket.on("message", (frame) => this.#arrive(at, frame));
    });
  }

  /**
   * Sends a message, and times it until every socket has a frame. Nothing is decoded on the clock,
   * because real players do not queue for one processor. An answer to the sender, if one is due, is
   * awaited too, so that it cannot spill into the next measurement.
   */
  exchange(sender, text, answered) {
    return new Promise((resolve, reject) => {
      const frames = [];
      let waiting = this.#sockets.length;
      let answer = answered ? null : "";
      let ms = 0;
      const timer = setTimeout(
        () =>
          reject(new Error(`${waiting} sockets missed ${text.slice(0, 80)}: ${frames[sender]}`)),
        PATIENCE_MS,
      );
      this.#arrive = (at, frame) => {
        if (frames[at]) answer = frame;
        else {
          frames[at] = frame;
          if (--waiting === 0) ms = performance.now() - began;
        }
        if (waiting || answer === null) return;
        clearTimeout(timer);
        const bytes = frames.reduce((sum, each) => sum + each.length, answer.length);
        resolve({ ms, frames, answer, bytes });
      };
      const began = performance.now();
      this.#sockets[sender].send(text);
    });
  }

  close() {
    return Promise.all(
      this.#sockets.map((socket) => {
        socket.close();
        return once(socket, "close");
      }),
    );
  }
}

/** A bare object, which is sent messages of a guess's shape. */
export async function openFloor(url, size = 8) {
  const address = `${url.replace("http", "ws")}/floor/${randomUUID()}`;
  const sockets = [];
  while (sockets.length < size) {
    sockets.push(new WebSocket(address, SOCKET_OPTIONS));
    await once(sockets.at(-1), "open");
  }
  const crowd = new Crowd(sockets);
  let step = 0;
  return {
    move() {
      const guess = { type: "guess", id: "0123abcd", game: 1, step: ++step, card: 12 };
      return crowd.exchange(2 + (step % (size - 2)), JSON.stringify(guess), false);
    },
    close: () => crowd.close(),
  };
}
