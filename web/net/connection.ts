import type { Draft, Hello } from "../../worker/protocol/commands.ts";
import { LIMITS } from "../../worker/protocol/limits.ts";
import {
  type ChatLine,
  PROTOCOL_VERSION,
  type Reaction,
  type ServerMessage,
} from "../../worker/protocol/messages.ts";
import type { View } from "../../worker/protocol/view.ts";
import { randomHex } from "../device/rooms.ts";
import { Signal } from "../signal.ts";
import { api, OFFLINE, type Problem } from "./api.ts";
import { reportOutage } from "./on-demand.ts";
import { FATAL_DROPS, Outbox } from "./outbox.ts";
import { type Loss, ReconnectingSocket } from "./reconnecting-socket.ts";

/** A wait that the server asks for is cut to this, since the device's clock may be wrong. */
const LONGEST_WAIT_MS = 30 * 60_000;

/** A room in which all are waiting sleeps, and would not notice that one of them has vanished. */
const QUIET_MS = 60_000;

/** Troubles that pass by themselves. After any other, reconnecting would only be refused again. */
const PASSING = ["offline", "too-fast", "timed-out", "server-error", "storage-failed", "quota"];

export interface RoomState {
  view: View | null;
  chat: ChatLine[];
  /** The latest line that arrived as it was said, and not with the history. */
  said?: ChatLine;
  reaction?: Reaction;
  status: "connecting" | "open" | "lost" | "closed";
  problem: Problem | null;
}

export interface Greeting {
  hello(): Omit<Hello, "type" | "protocol">;
  welcomed?(): void;
  /** The room said no, and asking again the same way would not help. */
  turnedAway?(problem: Problem): void;
  /** A refusal that answers none of our commands. */
  warned?(problem: Problem): void;
}

/** The sockets of rooms that were set up from another page, until their own screens take them. */
export const handedOver = new Map<string, Connection>();

/** A room as seen through its socket. Commands are sent again until they are answered. */
export class Connection {
  readonly state = new Signal<RoomState>({
    view: null,
    chat: [],
    status: "connecting",
    problem: null,
  });
  private readonly outbox = new Outbox();
  private readonly code: string;
  private readonly greeting: Greeting;
  private readonly socket: ReconnectingSocket;
  private clockOffset = 0;
  private quiet = 0;
  private droppedHellos = 0;
  private leaveId = "";

  constructor(code: string, greeting: Greeting) {
    this.code = code;
    this.greeting = greeting;
    this.socket = new ReconnectingSocket(
      `${location.origin.replace("http", "ws")}/api/rooms/${code}/socket`,
      {
        open: () => this.greet(),
        frame: (text) => this.receive(JSON.parse(text)),
        lost: (how) => this.lose(how),
      },
    );
  }

  /** The server's time, whatever this device's clock says. */
  now(): number {
    return Date.now() + this.clockOffset;
  }

  /** Call it again once there is a name, if the hello asked the room to wait for one. */
  greet(): void {
    const hello = { type: "hello", protocol: PROTOCOL_VERSION, ...this.greeting.hello() };
    this.socket.send(JSON.stringify(hello));
    // The commands that set a room up need not wait for its first view.
    if (!this.state.value.view) this.resend();
  }

  private resend(): void {
    for (const frame of this.outbox.frames) this.socket.send(frame);
  }

  send(draft: Draft): Promise<Problem | null> {
    const id = randomHex(4);
    const frame = JSON.stringify({ ...draft, id });
    if (frame.length > (draft.type === "words" ? LIMITS.hostFrame : LIMITS.frame)) {
      return Promise.resolve({ code: "too-large" });
    }
    const { view, status, problem } = this.state.value;
    if (status === "closed" || (problem?.retryAt ?? 0) > this.now())
      return Promise.resolve(problem ?? OFFLINE);
    if (draft.type === "leave") this.leaveId = id;
    const answer = this.outbox.add(id, frame, () => this.state.value.problem ?? OFFLINE);
    if (status === "open" || !view) this.socket.send(frame);
    if (status === "lost") this.socket.probe();
    return answer;
  }

  /** Commands that are still unanswered fail. */
  close(problem: Problem | null = null): void {
    this.socket.close();
    clearInterval(this.quiet);
    this.outbox.fail(problem ?? OFFLINE);
    this.update({ problem, status: "closed" });
  }

  private update(change: Partial<RoomState>): void {
    const state = { ...this.state.value, ...change };
    reportOutage(state.status === "lost");
    this.state.set(state);
  }

  private async lose(how: Loss): Promise<void> {
    const welcomed = this.state.value.status === "open";
    this.update({ status: "lost" });
    if (welcomed && how === "dropped") this.outbox.dropped();
    // A hello that has to be saved is dropped like any other frame.
    this.droppedHellos = !welcomed && how === "dropped" ? this.droppedHellos + 1 : 0;
    if (this.droppedHellos >= FATAL_DROPS) this.update({ problem: { code: "storage-failed" } });
    if (how !== "unopened") return;
    // A browser hides why a socket was refused, so we ask.
    const { problem } = await api(`/${this.code}`);
    if (problem && this.state.value.status === "lost") this.fail(problem);
  }

  private fail(problem: Problem): void {
    if (!PASSING.includes(problem.code)) {
      this.greeting.turnedAway?.(problem);
      this.close(problem);
      return;
    }
    const wait = Math.min(LONGEST_WAIT_MS, (problem.retryAt ?? 0) - this.now());
    if (wait > 0) {
      this.socket.retry(wait);
      this.outbox.fail(problem);
    }
    this.update({ problem, status: "lost" });
  }

  private check(): void {
    const { view, status } = this.state.value;
    if (view?.you && status === "open" && !document.hidden) this.send({ type: "check" });
  }

  private receive(message: ServerMessage): void {
    clearInterval(this.quiet);
    this.quiet = setInterval(() => this.check(), QUIET_MS);
    const { view, chat, status } = this.state.value;
    if (message.type === "view") {
      this.clockOffset = message.now - Date.now();
      this.update({ view: { ...view, ...message } as View, status: "open", problem: null });
      if (status === "open") return;
      this.socket.succeed();
      if (view) this.resend();
      this.greeting.welcomed?.();
    } else if (message.type === "chat") {
      const lines = message.reset ? message.lines : [...chat, ...message.lines];
      this.update({
        chat: lines.slice(-LIMITS.chatLines),
        said: message.reset ? undefined : lines.at(-1),
      });
    } else if (message.type === "reaction") {
      this.update({ reaction: message });
    } else if (message.type === "closed") {
      // Leaving is answered by the door closing.
      if (message.code === "left") this.outbox.answer(this.leaveId, null);
      this.fail(message);
    } else if (message.id) {
      this.outbox.answer(message.id, message.type === "refused" ? message : null);
    } else if (message.type === "refused" && message.code === "name-needed") {
      this.socket.succeed();
      this.update({ problem: message });
    } else if (message.type === "refused") {
      this.greeting.warned?.(message);
    }
  }
}
