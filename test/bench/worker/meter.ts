/** The real Worker and room, with a meter on all that is billed and a clock that can be wound on. */
import { app } from "../../../worker/http/app.ts";
import { RoomObject as RealRoom } from "../../../worker/object/room-object.ts";
import { RoomServer } from "../../../worker/object/room-server.ts";

// One room is played at a time, in the Worker's own isolate, so one meter outlasts hibernation.
const newMeter = () => ({
  sqlRows: 0,
  alarmsSet: 0,
  rowsDeleted: 0,
  rowsRead: 0,
  workerRequests: 0,
  alarmsRung: 0,
  messages: 0,
  storedBytes: 0,
  waitedMs: 0,
  loadMs: [],
  decisionMs: [],
});
let meter = newMeter();
let skew = 0;

/** Puts the meter between the room and its storage. Returns the storage's own methods. */
function tap(storage) {
  const { sql } = storage;
  const exec = Object.getPrototypeOf(sql).exec.bind(sql);
  const setAlarm = Object.getPrototypeOf(storage).setAlarm.bind(storage);
  const deleteAll = Object.getPrototypeOf(storage).deleteAll.bind(storage);
  sql.exec = (...query) => {
    const cursor = exec(...query);
    // A cursor's counts are final only once its caller has read it.
    queueMicrotask(() => {
      meter.sqlRows += cursor.rowsWritten;
      meter.rowsRead += cursor.rowsRead;
    });
    return cursor;
  };
  storage.setAlarm = (time) => {
    meter.alarmsSet++;
    return setAlarm(time);
  };
  // No cursor reports on this. It is charged a row for each row, each table and the alarm.
  storage.deleteAll = () => {
    meter.storedBytes = sql.databaseSize;
    meter.rowsDeleted++;
    for (const { name } of exec("SELECT name FROM sqlite_master").toArray()) {
      if (name.startsWith("_")) continue;
      meter.rowsDeleted += 1 + exec(`SELECT count(*) AS n FROM ${name}`).one().n;
    }
    return deleteAll();
  };
  return { setAlarm };
}

async function timedMind(load) {
  const began = performance.now();
  const decide = await load();
  meter.loadMs.push(performance.now() - began);
  return (view) => {
    const asked = performance.now();
    const draft = decide(view);
    meter.decisionMs.push(performance.now() - asked);
    return draft;
  };
}

/** Charges a computer's wait in full, even if it is cancelled, and skips it. */
function later(ms, task) {
  meter.waitedMs += ms;
  const timer = setTimeout(task, 1);
  return () => clearTimeout(timer);
}

export class RoomObject extends RealRoom {
  #untapped;
  #rung = () => {};

  constructor(ctx, env) {
    const untapped = tap(ctx.storage);
    super(ctx, env);
    this.#untapped = untapped;
  }

  platform() {
    const real = super.platform();
    const mind = (language) => timedMind(() => real.mind(language));
    return { ...real, now: () => Date.now() + skew, mind, later };
  }

  webSocketMessage(socket, frame) {
    meter.messages++;
    return super.webSocketMessage(socket, frame);
  }

  webSocketClose(socket) {
    meter.messages++;
    return super.webSocketClose(socket);
  }

  async alarm(info) {
    await super.alarm(info);
    meter.alarmsRung++;
    this.#rung();
  }

  /** Winds the clock on. The runtime itself rings each alarm that falls due on the way. */
  async wait(ms) {
    const until = Date.now() + skew + ms;
    for (;;) {
      const due = await this.ctx.storage.getAlarm();
      if (due === null || due > until) break;
      skew = due - Date.now();
      const rung = new Promise((resolve) => {
        this.#rung = resolve;
      });
      await this.#untapped.setAlarm(Date.now());
      await rung;
      await scheduler.wait(5);
    }
    skew = until - Date.now();
  }

  /** The rows that waking reads: those of opening the room afresh, and the alarm. */
  async wakeReads() {
    const before = meter.rowsRead;
    await new RoomServer(this.platform()).problem();
    const reads = meter.rowsRead - before;
    meter.rowsRead = before;
    return reads + 1;
  }
}

export default {
  async fetch(request, env, ctx) {
    const [, root, action, code, ms] = new URL(request.url).pathname.split("/");
    if (root !== "meter") {
      meter.workerRequests++;
      return app.fetch(request, env, ctx);
    }
    if (action !== "take") {
      return Response.json((await env.ROOMS.getByName(code)[action](Number(ms))) ?? null);
    }
    const taken = meter;
    meter = newMeter();
    return Response.json(taken);
  },
};
