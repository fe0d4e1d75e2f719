import { RoomServer } from "../../worker/object/room-server.ts";
import { scaleRates } from "../../worker/protocol/limits.ts";
import { seeded } from "./seeded.ts";

/** The runtime in memory, under the real server. Time passes only when a test says so. */
export class MemoryPlatform {
  time = Date.UTC(2030, 0, 1, 12);
  slots = new Map();
  rowsWritten = 0;
  clients = 0;
  alarmAt = null;
  open = new Set();
  tasks = new Set();
  computerPaceMs = 1000;

  rows = {
    read: (slot) => this.slots.get(slot) ?? null,
    write: (rows) => {
      for (const [slot, text] of rows) this.slots.set(slot, text);
      this.rowsWritten += rows.length;
    },
  };

  constructor({ seed = 1, rates = {}, mind = async () => () => null } = {}) {
    this.random = seeded(seed);
    this.rates = { ...scaleRates(1000), ...rates };
    this.mind = mind;
    this.server = new RoomServer(this);
  }

  now = () => this.time;
  sockets = () => [...this.open];
  lastPing = (socket) => socket.pingedAt ?? null;

  wakeBy = (time) => {
    this.alarmAt = Math.min(this.alarmAt ?? Infinity, time);
  };

  later = (ms, run) => {
    const task = { at: this.time + ms, run };
    this.tasks.add(task);
    return () => this.tasks.delete(task);
  };

  /** Lets time pass, ringing the alarm whenever it falls due. */
  wait(ms) {
    const until = this.time + ms;
    while (this.alarmAt !== null && this.alarmAt <= until) {
      this.time = Math.max(this.time, this.alarmAt);
      this.alarmAt = null;
      this.server.alarm();
    }
    this.time = until;
  }

  /** Waits for the next computer player to take its turn. False if none is due. */
  async think() {
    const [task] = [...this.tasks].sort((a, b) => a.at - b.at);
    if (!task) return false;
    this.wait(Math.max(0, task.at - this.time));
    if (this.tasks.delete(task)) task.run();
    await new Promise(setImmediate);
    return true;
  }

  /** Memory goes; sockets, rows and the alarm stay. As on Cloudflare, a timer prevents it. */
  hibernate() {
    if (!this.tasks.size) this.server = new RoomServer(this);
  }

  /** The sockets go too, and no close event says so. */
  restart() {
    for (const socket of this.open) socket.close();
    this.tasks.clear();
    this.hibernate();
  }
}
