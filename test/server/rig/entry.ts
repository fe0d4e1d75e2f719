/** The real Worker and room, with instruments and faults that a test works through /rig/CODE. */
import { app } from "../../../worker/http/app.ts";
import { RoomObject as RealRoom } from "../../../worker/object/room-object.ts";

// Locally, the Worker and its rooms share an isolate, so these outlive an object's hibernation.
const panels = new Map();
const log = [];

function panelOf(id) {
  const fresh = { builds: 0, writes: 0, rings: 0, skew: 0, read: null, write: null, arm: null };
  if (!panels.has(`${id}`)) panels.set(`${id}`, fresh);
  return panels.get(`${id}`);
}

for (const level of ["debug", "log", "info", "warn", "error"]) {
  console[level] = (...parts) => log.push(parts.map((p) => p?.stack ?? JSON.stringify(p)).join());
}

export class RoomObject extends RealRoom {
  constructor(ctx, env) {
    super(ctx, env);
    panelOf(ctx.id).builds++;
  }

  platform() {
    const real = super.platform();
    const panel = panelOf(this.ctx.id);
    const breakable =
      (part, task) =>
      (...args) => {
        if (panel[part]) throw new Error(panel[part]);
        return task(...args);
      };
    return {
      ...real,
      now: () => Date.now() + panel.skew,
      wakeBy: breakable("arm", (time) => real.wakeBy(Math.max(1, time - panel.skew))),
      rows: {
        read: breakable("read", real.rows.read),
        write: breakable("write", (rows) => {
          real.rows.write(rows);
          panel.writes += rows.length;
        }),
      },
    };
  }

  async alarm(info) {
    const panel = panelOf(this.ctx.id);
    try {
      await super.alarm({ retryCount: panel.retryCount ?? info.retryCount });
    } finally {
      panel.rings++;
    }
  }

  async stored() {
    const { storage } = this.ctx;
    const tables = storage.sql.exec("SELECT name FROM sqlite_master").toArray();
    const made = tables.some(({ name }) => name === "shelf");
    const rows = made ? [...storage.sql.exec("SELECT slot, value FROM shelf").raw()] : [];
    const alarm = await storage.getAlarm();
    const { skew } = panelOf(this.ctx.id);
    return { made, rows: Object.fromEntries(rows), alarm: alarm && alarm + skew };
  }

  load(rows) {
    super.platform().rows.write(Object.entries(rows).map(([slot, text]) => [Number(slot), text]));
  }

  ring() {
    return this.ctx.storage.setAlarm(Date.now());
  }
}

/** Stands in for a rate-limit binding whose count, from other isolates too, has reached `most`. */
const binding = (name, most) => ({
  async limit({ key }) {
    const panel = panelOf(`${name} ${key}`);
    panel.writes++;
    return { success: panel.writes <= most };
  },
});

export default {
  async fetch(request, env, ctx) {
    const [, root, code, action] = new URL(request.url).pathname.split("/");
    if (root !== "rig") {
      const most = Number(request.headers.get("Rig-Bindings"));
      const bindings = most && {
        CREATE_LIMIT: binding("create", most),
        WRONG_CODE_LIMIT: binding("wrong", most),
      };
      return app.fetch(request, { ...env, ...bindings }, ctx);
    }
    const body = await request.json();
    if (action === "log") return Response.json(log);
    const id = env.ROOMS.idFromName(code);
    if (action === "panel") return Response.json(Object.assign(panelOf(id), body));
    return Response.json((await env.ROOMS.get(id)[action](body)) ?? null);
  },
};
