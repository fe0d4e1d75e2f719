import { randomBytes } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";

export const newSecret = () => randomBytes(16).toString("hex");

/** A player, or a TV, on a real socket. */
export class Client {
  frames = [];
  messages = [];
  view = null;
  chat = [];
  /** The `closed` message, if the room sent one. */
  closed = null;
  #checks = new Set();

  constructor(url, code, options = {}) {
    this.socket = new WebSocket(`${url.replace("http", "ws")}/api/rooms/${code}/socket`, options);
    this.socket.on("error", () => {});
    this.socket.on("message", (data) => this.#receive(String(data)));
    this.socket.on("close", () => this.#check());
  }

  /** Connects and says hello. It resolves on the first view and chat, or when turned away. */
  static async join(url, code, hello, options = {}) {
    const client = new Client(url, code, options);
    client.secret = hello.tv ? undefined : (hello.secret ?? newSecret());
    await once(client.socket, "open");
    client.socket.send(
      JSON.stringify({ type: "hello", protocol: 1, ...hello, secret: client.secret }),
    );
    await client.until(() => client.closed ?? client.messages.some(({ type }) => type === "chat"));
    return client;
  }

  #receive(frame) {
    this.frames.push(frame);
    if (frame !== "pong") {
      const message = JSON.parse(frame);
      const { type, now: _now, ...parts } = message;
      this.messages.push(message);
      if (type === "view") this.view = { ...this.view, ...parts };
      if (type === "chat") this.chat = [...(message.reset ? [] : this.chat), ...message.lines];
      if (type === "closed") this.closed = message;
    }
    this.#check();
  }

  #check() {
    for (const check of [...this.#checks]) check();
  }

  /** Resolves with the first truthy value of `test`. */
  until(test, ms = 60_000) {
    return new Promise((resolve, reject) => {
      const finish = (settle, value) => {
        clearTimeout(timer);
        this.#checks.delete(check);
        settle(value);
      };
      const timer = setTimeout(() => finish(reject, new Error(`Never happened: ${test}`)), ms);
      const check = () => {
        const value = test(this.view);
        if (value) finish(resolve, value);
        else if (this.socket.readyState === WebSocket.CLOSED) finish(reject, new Error("Closed"));
      };
      this.#checks.add(check);
      check();
    });
  }

  /** Sends a command for the game and step in view, and resolves with its answer. */
  send(type, fields = {}) {
    const { room, game } = this.view;
    const id = randomBytes(4).toString("hex");
    const command = { type, id, game: room.games, step: game?.step, ...fields };
    const from = this.messages.length;
    this.socket.send(JSON.stringify(command));
    return this.until(() => this.messages.slice(from).find((message) => message.id === command.id));
  }

  /** The same, but a refusal is an error. */
  async must(type, fields = {}) {
    const answer = await this.send(type, fields);
    if (answer.type !== "ack") throw new Error(`${type} was refused: ${JSON.stringify(answer)}`);
  }

  /** Resolves once everything that the room sent earlier has arrived. */
  async sync() {
    await this.send("no-such-command");
    return this.view;
  }

  /** `how` may be "terminate", which drops the connection with no goodbye. */
  async close(how = "close") {
    if (this.socket.readyState === WebSocket.CLOSED) return;
    this.socket[how]();
    await once(this.socket, "close");
  }
}
