import type { PersonId } from "../game/types.ts";
import type { Command } from "../protocol/commands.ts";
import { LIMITS } from "../protocol/limits.ts";
import { parseFrame } from "../protocol/parse.ts";
import { isRefusal, type Refusal } from "../protocol/refusals.ts";
import type { Room } from "../room/types.ts";
import { Attendance } from "./attendance.ts";
import { Computers } from "./computers.ts";
import { Door } from "./door.ts";
import { reportFault } from "./fault.ts";
import type { Platform, Socket } from "./platform.ts";
import { type Roster, send, type Tag } from "./roster.ts";
import { Stage } from "./stage.ts";
import type { Store } from "./store.ts";
import { Throttle } from "./throttle.ts";

/** A long frame counts as several messages. */
const UNITS_PER_MESSAGE = 20_000;

/** The conversation between an open room and its sockets, from one wake to the next sleep. */
export class Conversation {
  readonly #platform: Platform;
  readonly #roster: Roster;
  readonly #stage: Stage;
  readonly #computers: Computers;
  readonly #attendance: Attendance;
  readonly #door: Door;
  readonly #throttle: Throttle<PersonId | null>;

  constructor(platform: Platform, store: Store, roster: Roster, room: Room) {
    this.#platform = platform;
    this.#roster = roster;
    this.#throttle = new Throttle(platform.rates);
    this.#stage = new Stage(platform, store, roster, room);
    this.#computers = new Computers(platform, this.#stage, (trouble) => roster.warn(trouble));
    this.#attendance = new Attendance(platform, roster, this.#stage, this.#computers);
    this.#door = new Door(store, roster, this.#stage, this.#attendance);
  }

  message(socket: Socket, tag: Tag, frame: string | ArrayBuffer): void {
    const { person } = tag;
    if (person === undefined) {
      const refusal = this.#door.greet(socket, tag, frame);
      if (refusal) this.#roster.drop(socket, refusal);
      return;
    }
    const now = this.#platform.now();
    const size = typeof frame === "string" ? frame.length : frame.byteLength;
    const pace = this.#throttle.take(person, now, 1 + Math.floor(size / UNITS_PER_MESSAGE));
    if (size > LIMITS.hostFrame || pace === "close") {
      this.part(socket, { code: size > LIMITS.hostFrame ? "too-large" : "too-fast" });
      return;
    }

    const isHost = person !== null && person === this.#stage.scene.room.host;
    const message = parseFrame(frame, isHost ? LIMITS.hostFrame : LIMITS.frame);
    const id = "id" in message ? message.id : undefined;
    const refuse = (refusal: Refusal): void => send(socket, { type: "refused", id, ...refusal });
    try {
      if (pace === "refuse") refuse({ code: "too-fast" });
      else if (isRefusal(message)) refuse(message);
      else if (message.type === "hello") this.#door.welcome(socket, person);
      else if (person === null) refuse({ code: "hello-first" });
      else this.#obey(socket, person, message, tag.network);
    } catch (error) {
      refuse(reportFault(error, now));
    }
  }

  part(socket: Socket, why?: Refusal): void {
    this.#attendance.part(socket, why);
  }

  /** Throws if a write fails, so that the alarm can be rung again. */
  alarm(): void {
    this.#attendance.sweep();
    this.#stage.passTime();
    this.#stage.show();
    this.#stage.armAlarm();
    this.#computers.plan();
  }

  #obey(socket: Socket, person: PersonId, command: Command, network?: number): void {
    this.#attendance.sweep(socket);
    if (this.#stage.passTime()) this.#stage.show();
    const refusal = this.#stage.run(person, command, network);
    const { id } = command;
    send(socket, refusal ? { type: "refused", id, ...refusal } : { type: "ack", id });
    this.#computers.plan();
  }
}
