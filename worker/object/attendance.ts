import { LIMITS } from "../protocol/limits.ts";
import type { Refusal } from "../protocol/refusals.ts";
import type { Computers } from "./computers.ts";
import { reportFault } from "./fault.ts";
import type { Platform, Socket } from "./platform.ts";
import type { Roster } from "./roster.ts";
import type { Stage } from "./stage.ts";

const SWEEP_MS = 10_000;

/** What follows when people come and go, which they may do even while nothing can be written. */
export class Attendance {
  readonly #platform: Platform;
  readonly #roster: Roster;
  readonly #stage: Stage;
  readonly #computers: Computers;
  #sweptAt = -Infinity;

  constructor(platform: Platform, roster: Roster, stage: Stage, computers: Computers) {
    this.#platform = platform;
    this.#roster = roster;
    this.#stage = stage;
    this.#computers = computers;
  }

  /** `newcomer` gets the whole view. */
  settle(newcomer?: Socket): void {
    try {
      this.#stage.passTime();
      this.#stage.armAlarm();
    } catch (error) {
      reportFault(error, this.#platform.now());
    }
    this.#stage.show(newcomer);
    this.#computers.plan();
  }

  part(socket: Socket, why?: Refusal): void {
    this.#drop(socket, this.#platform.now(), why);
    this.settle();
  }

  /** A phone can vanish with no close event. Its pings, which the platform records, tell. */
  sweep(alive?: Socket): void {
    const now = this.#platform.now();
    if (now - this.#sweptAt < SWEEP_MS) return;
    this.#sweptAt = now;
    const before = this.#roster.tags.size;
    for (const socket of this.#roster.tags.keys()) {
      const ping = socket === alive ? null : this.#platform.lastPing(socket);
      if (ping !== null && now - ping > LIMITS.deadSocketMs) {
        this.#drop(socket, ping, { code: "timed-out" });
      }
    }
    if (this.#roster.tags.size < before) this.settle();
  }

  #drop(socket: Socket, lastSeen: number, why?: Refusal): void {
    const wasHost = this.#roster.tags.get(socket)?.person === this.#stage.scene.room.host;
    this.#roster.drop(socket, why);
    if (wasHost) this.#roster.noteHostSeen(lastSeen);
  }
}
