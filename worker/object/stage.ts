import type { PersonId } from "../game/types.ts";
import type { Command } from "../protocol/commands.ts";
import { LIMITS } from "../protocol/limits.ts";
import { isRefusal, type Refusal } from "../protocol/refusals.ts";
import { passTime } from "../room/advance.ts";
import { charge } from "../room/budget.ts";
import { turnDeadline } from "../room/clock.ts";
import { execute } from "../room/execute.ts";
import type { World, Writes } from "../room/handler.ts";
import { findPerson, isComputer } from "../room/people.ts";
import type { Room } from "../room/types.ts";
import { dismissDeparted, sendLine, sendViews, unsealChat } from "./broadcast.ts";
import { reportFault } from "./fault.ts";
import { chargeNetwork } from "./network.ts";
import type { Platform, Socket } from "./platform.ts";
import type { Roster } from "./roster.ts";
import { Scene } from "./scene.ts";
import type { Store } from "./store.ts";

/** What time costs when it changes a room: the room's row, and perhaps the alarm's. */
const TIME_ROWS = 2;

/** An open room. Every change passes through here: decide, save, then send, with no await. */
export class Stage {
  readonly #platform: Platform;
  readonly #store: Store;
  readonly #roster: Roster;
  #room: Room;
  /** What the sockets were last sent. */
  scene: Scene;

  constructor(platform: Platform, store: Store, roster: Roster, room: Room) {
    this.#platform = platform;
    this.#store = store;
    this.#roster = roster;
    this.#room = room;
    this.scene = new Scene(room, roster.presence(room.host));
  }

  world(): World {
    const { random, rates } = this.#platform;
    const room = this.#room;
    const presence = this.#roster.presence(room.host);
    return { room, presence, shelf: this.#store, now: this.#platform.now(), random, rates };
  }

  /** One alarm serves the earlier of the turn's end and the room's. */
  armAlarm(room = this.#room): void {
    const { budget, activeAt } = room;
    // With the budget spent nobody can play, so the turn waits for the next day.
    const spent = budget.spent + TIME_ROWS > this.#platform.rates.writesPerDay;
    const turn = Math.max(turnDeadline(room) ?? Infinity, spent ? budget.until : 0);
    this.#platform.wakeBy(Math.min(turn, activeAt + LIMITS.roomLifeMs));
  }

  save(writes: Writes): void {
    const { room } = writes;
    // The alarm goes first: one that rings for nothing is harmless, but a saved move is final.
    if (room) this.armAlarm(room);
    this.#store.save(writes);
    if (!room) return;
    const old = this.#room;
    this.#room = room;
    if (room.departures !== old.departures) dismissDeparted(this.#roster, room);
  }

  /** Brings every socket up to date. */
  show(newcomer?: Socket): void {
    const before = this.scene;
    const room = this.#room;
    this.scene = new Scene(room, this.#roster.presence(room.host));
    sendViews(this.#roster, before, this.scene, this.#platform.now(), newcomer);
    try {
      if (before.room !== room) unsealChat(this.#roster, before.room, room, this.#store);
    } catch (error) {
      // The move is saved, and must not be reported as failed because the chat could not be read.
      reportFault(error, this.#platform.now());
    }
  }

  run(by: PersonId, command: Command, network?: number): Refusal | null {
    const world = this.world();
    const change = execute(world, by, command);
    if (isRefusal(change)) return change;
    const exempt = by === world.room.host || change.room?.match?.facts !== world.room.match?.facts;
    const room = change.room && chargeNetwork(world, change.room, exempt ? undefined : network);
    if (room && isRefusal(room)) return room;
    this.save({ ...change, room });
    const line = change.chat?.lines.at(-1);
    if (line) sendLine(this.#roster, this.#room, line);
    if (change.pointer) {
      const { by: _by, ...pointing } = change.pointer;
      const person = findPerson(this.#room, by);
      this.#roster.point(by, pointing, person !== undefined && isComputer(person));
    }
    if (change.room || change.pointer) this.show();
    return null;
  }

  /** Ends an overdue turn, or stops or starts the clock as players come and go. */
  passTime(): boolean {
    if (!this.#room.match?.clock) return false;
    const world = this.world();
    const writes = passTime(world);
    if (!writes) return false;
    // Restarts get half the budget, or a player who kept reconnecting could spend all of it.
    const total = world.rates.writesPerDay / (world.room.match?.clock?.since === null ? 2 : 1);
    const room = charge(writes.room, TIME_ROWS, world.now, { total });
    if (isRefusal(room)) return false;
    this.save({ ...writes, room });
    return true;
  }
}
