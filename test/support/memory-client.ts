import { networkOf } from "../../worker/object/sockets.ts";

let last = {};

/** Most of a table gets the same frame, and parsing it for each is a quarter of a game's time. */
function parse(frame) {
  if (frame !== last.frame) last = { frame, message: JSON.parse(frame) };
  return last.message;
}

/** A browser, and the room's end of its socket. Everything arrives at once. */
export class MemoryClient {
  /** Every frame received, over all its connections. */
  frames = [];
  view = null;
  chat = [];
  reactions = [];
  /** The `closed` message, if the room sent one on this connection. */
  closed = null;
  #platform;
  #answer;
  #sent = 0;
  #tab;

  /** With no secret it is a TV. */
  constructor(platform, secret, address = "192.0.2.1") {
    this.address = address;
    this.#platform = platform;
    this.secret = secret;
    this.#tab = ++platform.clients;
  }

  get id() {
    return this.view.you.id;
  }

  get online() {
    return this.#platform.open.has(this.socket);
  }

  /** Opens a socket that the room has not been told of. */
  attach(tag = null) {
    const { open } = this.#platform;
    let attachment = JSON.stringify(tag);
    const socket = {
      send: (frame) => {
        if (!open.has(socket)) throw new Error("The socket is closed");
        this.#receive(frame);
      },
      close: () => open.delete(socket),
      serializeAttachment: (value) => {
        attachment = JSON.stringify(value);
      },
      deserializeAttachment: () => JSON.parse(attachment),
    };
    this.socket = socket;
    this.closed = null;
    open.add(socket);
    return this;
  }

  connect(hello = {}) {
    this.attach();
    this.#platform.server.accept(this.socket, networkOf(this.address));
    this.write({ type: "hello", protocol: 1, secret: this.secret, ...hello });
    return this;
  }

  disconnect() {
    if (this.#platform.open.delete(this.socket)) this.#platform.server.closed(this.socket);
  }

  #receive(frame) {
    this.frames.push(frame);
    const message = parse(frame);
    const { type, now: _now, ...parts } = message;
    if (type === "view") this.view = { ...this.view, ...parts };
    else if (type === "chat") this.chat = [...(message.reset ? [] : this.chat), ...message.lines];
    else if (type === "reaction") this.reactions.push(parts);
    else this.#answer = message;
    if (type === "closed") this.closed = message;
  }

  /** Sends any message, and returns the `ack`, `refused` or `closed` that answers it. */
  write(message) {
    this.#answer = undefined;
    this.#platform.server.message(this.socket, JSON.stringify(message));
    return this.#answer;
  }

  /** A command for the game, step and turn in view. */
  command(type, fields = {}) {
    const { room, game } = this.view;
    const at = { game: room.games, step: game?.step ?? 0, turn: game?.turn ?? 0 };
    return { type, id: `${this.#tab}-${++this.#sent}`, ...at, ...fields };
  }

  /** Returns "ack" or the refusal's code. */
  send(type, fields) {
    const answer = this.write(this.command(type, fields));
    return answer.code ?? answer.type;
  }

  must(type, fields) {
    const answer = this.send(type, fields);
    if (answer !== "ack") throw new Error(`${type} was refused: ${answer}`);
  }
}
