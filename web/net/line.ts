import { PING, PONG } from "../../worker/protocol/messages.ts";

const PING_MS = 25_000;
const REPLY_MS = 4000;
const OPEN_MS = 10_000;
const LONGEST_RETRY_MS = 30_000;

export interface LineEvents {
  open(): void;
  frame(text: string): void;
  lost(everOpened: boolean): void;
}

/** A WebSocket that notices its own silent death, and comes back while the page is in view. */
export class Line {
  readonly #url: string;
  readonly #events: LineEvents;
  readonly #stop = new AbortController();
  #socket: WebSocket | null = null;
  #failures = 0;
  #heartbeat = 0;
  #deadline = 0;
  #retry = 0;

  constructor(url: string, events: LineEvents) {
    this.#url = url;
    this.#events = events;
    const { signal } = this.#stop;
    document.addEventListener("visibilitychange", () => this.probe(), { signal });
    addEventListener("online", () => this.probe(), { signal });
    this.#connect();
  }

  /** Checks the socket, or opens a new one without waiting. */
  probe(): void {
    if (document.hidden || this.#stop.signal.aborted) return;
    if (this.#socket) this.send(PING);
    else this.#connect();
  }

  /** Everything that we send is answered, so silence after it means a dead socket. */
  send(text: string): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(text);
    // A long word list needs time to go up a slow link.
    this.#deadline ||= setTimeout(() => this.#lose(true), REPLY_MS + text.length / 20);
  }

  /** The room let us in, so the next loss may be retried at once. */
  succeed(): void {
    this.#failures = 0;
  }

  close(): void {
    this.#stop.abort();
    this.#hangUp();
  }

  #connect(): void {
    this.#hangUp();
    const socket = new WebSocket(this.#url);
    let opened = false;
    this.#socket = socket;
    this.#deadline = setTimeout(() => this.#lose(false), OPEN_MS);
    socket.onopen = () => {
      opened = true;
      this.#events.open();
      // The first ping lets the room tell, later, that we have gone quiet.
      this.send(PING);
      this.#heartbeat = setInterval(() => this.send(PING), PING_MS);
    };
    socket.onmessage = ({ data }) => {
      clearTimeout(this.#deadline);
      this.#deadline = 0;
      if (data !== PONG) this.#events.frame(data);
    };
    socket.onclose = () => this.#lose(opened);
  }

  #hangUp(): void {
    clearInterval(this.#heartbeat);
    clearTimeout(this.#deadline);
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #lose(everOpened: boolean): void {
    this.#hangUp();
    const wait = Math.min(LONGEST_RETRY_MS, 400 * 1.6 ** this.#failures++);
    this.#retry = setTimeout(() => this.probe(), wait * (0.5 + Math.random() / 2));
    this.#events.lost(everOpened);
  }
}
