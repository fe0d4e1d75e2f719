import { PING, PONG } from "../../worker/protocol/messages.ts";

const PING_MS = 25_000;
const REPLY_MS = 4000;
const OPEN_MS = 10_000;
const LONGEST_RETRY_MS = 30_000;

/** Long enough for a deploy or a tunnel. A forgotten tab must not spend the site's requests. */
const HIDDEN_RETRIES_MS = 5 * 60_000;

/** It never opened, the other end closed it, or it stopped answering. */
export type Loss = "unopened" | "dropped" | "silent";

export interface SocketEvents {
  open(): void;
  frame(text: string): void;
  lost(how: Loss): void;
}

/** A WebSocket that notices its own silent death, and comes back. */
export class ReconnectingSocket {
  private readonly url: string;
  private readonly events: SocketEvents;
  private readonly stop = new AbortController();
  private socket: WebSocket | null = null;
  private failures = 0;
  private heartbeat = 0;
  private deadline = 0;
  private retryTimer = 0;
  private lostAt = 0;
  private resting = false;

  constructor(url: string, events: SocketEvents) {
    this.url = url;
    this.events = events;
    const { signal } = this.stop;
    document.addEventListener("visibilitychange", () => this.probe(), { signal });
    addEventListener("online", () => this.probe(), { signal });
    this.connect();
  }

  /** Checks the socket, or opens a new one without waiting. */
  probe(): void {
    if (document.hidden || this.stop.signal.aborted) return;
    if (this.socket) this.send(PING);
    else if (!this.resting) this.connect();
  }

  /** Everything that we send is answered, so silence after it means a dead socket. */
  send(text: string): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(text);
    // A long word list needs time to go up a slow link.
    this.deadline ||= setTimeout(() => this.lose("silent"), REPLY_MS + text.length / 20);
  }

  /** The room let us in, so the next loss may be retried at once. */
  succeed(): void {
    this.failures = 0;
  }

  /** Hangs up. With a time to wait, nothing opens a socket before it has passed. */
  retry(waitMs = 0): void {
    this.hangUp();
    if (!this.failures) this.lostAt = Date.now();
    const backoff = Math.min(LONGEST_RETRY_MS, 400 * 1.6 ** this.failures++);
    const hopeful = Date.now() - this.lostAt < HIDDEN_RETRIES_MS;
    this.resting = waitMs > 0;
    this.retryTimer = setTimeout(
      () => {
        this.resting = false;
        if (hopeful || !document.hidden) this.connect();
      },
      waitMs + backoff * (0.5 + Math.random() / 2),
    );
  }

  close(): void {
    this.stop.abort();
    this.hangUp();
  }

  private connect(): void {
    this.hangUp();
    const socket = new WebSocket(this.url);
    let opened = false;
    this.socket = socket;
    this.deadline = setTimeout(() => this.lose("unopened"), OPEN_MS);
    socket.onopen = () => {
      opened = true;
      this.events.open();
      // The first ping lets the room tell, later, that we have gone quiet.
      this.send(PING);
      this.heartbeat = setInterval(() => this.send(PING), PING_MS);
    };
    socket.onmessage = ({ data }) => {
      clearTimeout(this.deadline);
      this.deadline = 0;
      if (data !== PONG) this.events.frame(data);
    };
    socket.onclose = () => this.lose(opened ? "dropped" : "unopened");
  }

  private hangUp(): void {
    clearInterval(this.heartbeat);
    clearTimeout(this.deadline);
    clearTimeout(this.retryTimer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private lose(how: Loss): void {
    this.retry();
    this.events.lost(how);
  }
}
