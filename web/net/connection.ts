import type { Draft, Hello } from "../../worker/protocol/commands.ts";
import { LIMITS } from "../../worker/protocol/limits.ts";
import {
  type ChatLine,
  PROTOCOL_VERSION,
  type ServerMessage,
} from "../../worker/protocol/messages.ts";
import type { View } from "../../worker/protocol/view.ts";
import { randomHex } from "../device/rooms.ts";
import { Signal } from "../signal.ts";
import { api, OFFLINE, type Problem } from "./api.ts";
import { Line } from "./line.ts";

/** How long a command waits out an outage before it is reported as failed. */
const PATIENCE_MS = 15_000;

/** A room in which all are waiting sleeps, and would not notice that one of them has vanished. */
const QUIET_MS = 60_000;

/** Troubles that pass by themselves. After any other, reconnecting would only be refused again. */
const PASSING = ["offline", "too-fast", "timed-out", "server-error", "storage-failed", "quota"];

export interface RoomState {
  view: View | null;
  chat: ChatLine[];
  status: "connecting" | "open" | "lost" | "closed";
  problem: Problem | null;
}

export interface Greeting {
  hello(): Omit<Hello, "type" | "protocol">;
  welcomed?(): void;
  /** A refusal that answers none of our commands. */
  warned?(problem: Problem): void;
}

/** A room as seen through its socket. Commands are sent again until they are answered. */
export class Connection {
  readonly state = new Signal<RoomState>({
    view: null,
    chat: [],
    status: "connecting",
    problem: null,
  });
  readonly #outbox = new Map<string, { frame: string; settle(problem: Problem | null): void }>();
  readonly #greeting: Greeting;
  readonly #line: Line;
  #clockOffset = 0;
  #quiet = 0;

  constructor(code: string, greeting: Greeting) {
    this.#greeting = greeting;
    this.#line = new Line(`${location.origin.replace("http", "ws")}/api/rooms/${code}/socket`, {
      open: () => this.#greet(),
      frame: (text) => this.#receive(JSON.parse(text)),
      lost: async (everOpened) => {
        this.#update({ status: "lost" });
        // A browser hides why a socket was refused, so we ask.
        const { problem } = everOpened ? {} : await api(`/${code}`);
        if (problem && this.state.value.status === "lost") this.#fail(problem);
      },
    });
  }

  /** The server's time, whatever this device's clock says. */
  now(): number {
    return Date.now() + this.#clockOffset;
  }

  #greet(): void {
    const hello = { type: "hello", protocol: PROTOCOL_VERSION, ...this.#greeting.hello() };
    this.#line.send(JSON.stringify(hello));
  }

  send(draft: Draft): Promise<Problem | null> {
    const id = randomHex(4);
    const frame = JSON.stringify({ ...draft, id });
    if (frame.length > (draft.type === "words" ? LIMITS.hostFrame : LIMITS.frame)) {
      return Promise.resolve({ code: "too-large" });
    }
    return new Promise((resolve) => {
      const giveUp = (): void => settle(this.state.value.problem ?? OFFLINE);
      const timer = setTimeout(giveUp, PATIENCE_MS + frame.length / 20);
      const settle = (problem: Problem | null): void => {
        clearTimeout(timer);
        this.#outbox.delete(id);
        resolve(problem);
      };
      this.#outbox.set(id, { frame, settle });
      if (this.state.value.status === "open") this.#line.send(frame);
      else this.#line.probe();
    });
  }

  close(): void {
    this.#line.close();
    clearInterval(this.#quiet);
    for (const { settle } of this.#outbox.values()) settle(null);
  }

  #update(change: Partial<RoomState>): void {
    this.state.set({ ...this.state.value, ...change });
  }

  #fail(problem: Problem): void {
    const passing = PASSING.includes(problem.code);
    if (!passing) this.close();
    this.#update({ problem, status: passing ? "lost" : "closed" });
  }

  #check(): void {
    const { view, status } = this.state.value;
    if (view?.you && status === "open" && !document.hidden) this.send({ type: "check" });
  }

  #receive(message: ServerMessage): void {
    clearInterval(this.#quiet);
    this.#quiet = setInterval(() => this.#check(), QUIET_MS);
    const { view, chat, status } = this.state.value;
    if (message.type === "view") {
      this.#clockOffset = message.now - Date.now();
      this.#update({ view: { ...view, ...message } as View, status: "open", problem: null });
      if (status === "open") return;
      this.#line.succeed();
      for (const { frame } of this.#outbox.values()) this.#line.send(frame);
      this.#greeting.welcomed?.();
    } else if (message.type === "chat") {
      const lines = message.reset ? message.lines : [...chat, ...message.lines];
      this.#update({ chat: lines.slice(-LIMITS.chatLines) });
    } else if (message.type === "closed") {
      this.#fail(message);
    } else if (message.id) {
      this.#outbox.get(message.id)?.settle(message.type === "refused" ? message : null);
    } else if (message.type === "refused") {
      this.#greeting.warned?.(message);
    }
  }
}
