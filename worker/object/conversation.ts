import type { Hello } from "../protocol/commands.ts";
import { LIMITS } from "../protocol/limits.ts";
import { parseFrame } from "../protocol/parse.ts";
import { isRefusal, type Refusal } from "../protocol/refusals.ts";
import { admit } from "../room/admit.ts";
import { findPerson } from "../room/people.ts";
import type { Room } from "../room/types.ts";
import { sendChat } from "./broadcast.ts";
import { Computers } from "./computers.ts";
import { reportFault } from "./fault.ts";
import type { Platform, Socket } from "./platform.ts";
import { type Roster, send, type Tag } from "./roster.ts";
import { Stage } from "./stage.ts";
import type { Store } from "./store.ts";
import { Throttle } from "./throttle.ts";

const SWEEP_MS = 10_000;

/** A long frame counts as several messages. */
const UNITS_PER_MESSAGE = 20_000;

/** The conversation between an open room and its sockets, from one wake to the next sleep. */
export class Conversation {
  readonly #platform: Platform;
  readonly #store: Store;
  readonly #roster: Roster;
  readonly #stage: Stage;
  readonly #computers: Computers;
  readonly #throttle: Throttle<number | null>;
  #sweptAt = -Infinity;

  constructor(platform: Platform, store: Store, roster: Roster, room: Room) {
    this.#platform = platform;
    this.#store = store;
    this.#roster = roster;
    this.#throttle = new Throttle(platform.rates);
    this.#stage = new Stage(platform, store, roster, room);
    this.#computers = new Computers(platform, this.#stage, (error) => {
      const refusal = reportFault(error, platform.now());
      for (const socket of roster.tags.keys()) send(socket, { type: "refused", ...refusal });
    });
  }

  message(socket: Socket, tag: Tag, frame: string | ArrayBuffer): void {
    const { person } = tag;
    if (person === undefined) {
      this.#greet(socket, tag, frame);
      return;
    }
    const now = this.#platform.now();
    const limit =
      person && person === this.#stage.scene.room.host ? LIMITS.hostFrame : LIMITS.frame;
    const size = typeof frame === "string" ? Math.min(frame.length, limit) : 0;
    const pace = this.#throttle.take(person, now, 1 + Math.floor(size / UNITS_PER_MESSAGE));
    if (pace === "close") {
      this.part(socket, { code: "too-fast" });
      return;
    }

    const message = parseFrame(frame, limit);
    const id = "id" in message ? message.id : undefined;
    const refuse = (refusal: Refusal): void => send(socket, { type: "refused", id, ...refusal });
    if (pace === "refuse") {
      refuse({ code: "too-fast" });
      return;
    }
    if (isRefusal(message)) {
      refuse(message);
      return;
    }
    try {
      const swept = this.#sweep(now, socket);
      if (this.#stage.passTime() || swept) this.#stage.show();
      if (message.type === "hello") {
        this.#welcome(socket, person);
        return;
      }
      const refusal = person ? this.#stage.run(person, message) : { code: "hello-first" as const };
      if (refusal) refuse(refusal);
      else send(socket, { type: "ack", id: message.id });
      this.#computers.plan();
    } catch (error) {
      refuse(reportFault(error, now));
    }
  }

  part(socket: Socket, why?: Refusal): void {
    this.#drop(socket, this.#platform.now(), why);
    this.#settle();
  }

  /** Throws if the write fails, so that the platform rings again. */
  alarm(): void {
    this.#sweep(this.#platform.now());
    this.#stage.passTime();
    this.#stage.armAlarm();
    this.#stage.show();
    this.#computers.plan();
  }

  #greet(socket: Socket, tag: Tag, frame: string | ArrayBuffer): void {
    const hello = parseFrame(frame, LIMITS.frame);
    if (isRefusal(hello)) {
      this.#roster.drop(socket, { code: hello.code });
      return;
    }
    if (hello.type !== "hello") {
      this.#roster.drop(socket, { code: "hello-first" });
      return;
    }
    // After a restart, the clock must stop for the empty room before it starts for this player.
    this.#sweep(this.#platform.now());
    this.#settle();
    const entry = this.#identify(hello);
    if (isRefusal(entry)) {
      this.#roster.drop(socket, entry);
      return;
    }
    const hostSeen = this.#stage.scene.presence.hostAwaySince ?? this.#platform.now();
    this.#roster.set(socket, { ...tag, ...entry, hostSeen });
    const most = entry.person ? LIMITS.socketsPerPerson : LIMITS.tvSockets;
    this.#roster.keepNewest(most, ({ person }) => person === entry.person, {
      code: "too-many-tabs",
    });
    this.#welcome(socket, entry.person);
  }

  #identify(hello: Hello): { person: number | null; hash?: string } | Refusal {
    if (!hello.secret) return { person: null };
    const world = this.#stage.world();
    const entry = admit(world, hello.secret, hello);
    if (isRefusal(entry)) return entry;
    if (entry.room !== world.room) this.#stage.save({ room: entry.room });
    return { person: entry.id, hash: findPerson(entry.room, entry.id)?.hash ?? undefined };
  }

  #welcome(socket: Socket, person: number | null): void {
    this.#settle(socket);
    sendChat(socket, this.#stage.scene.room, person, this.#store);
  }

  /** Follows a change of presence. People may come and go even while nothing can be written. */
  #settle(newcomer?: Socket): void {
    try {
      this.#stage.passTime();
      this.#stage.armAlarm();
    } catch (error) {
      reportFault(error, this.#platform.now());
    }
    this.#stage.show(newcomer);
    this.#computers.plan();
  }

  #drop(socket: Socket, lastSeen: number, why?: Refusal): void {
    const wasHost = this.#roster.tags.get(socket)?.person === this.#stage.scene.room.host;
    this.#roster.drop(socket, why);
    if (wasHost) this.#roster.noteHostSeen(lastSeen);
  }

  /** A phone can vanish with no close event. Its pings, which the platform records, tell. */
  #sweep(now: number, alive?: Socket): boolean {
    if (now - this.#sweptAt < SWEEP_MS) return false;
    this.#sweptAt = now;
    const before = this.#roster.tags.size;
    for (const socket of this.#roster.tags.keys()) {
      const ping = socket === alive ? null : this.#platform.lastPing(socket);
      if (ping !== null && now - ping > LIMITS.deadSocketMs) {
        this.#drop(socket, ping, { code: "timed-out" });
      }
    }
    return this.#roster.tags.size < before;
  }
}
