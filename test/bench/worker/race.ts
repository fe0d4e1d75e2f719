/** The real Worker and the real, unchanged room, with the floor beside them in the same isolate. */
import { DurableObject } from "cloudflare:workers";
import { app } from "../../../worker/http/app.ts";
import { RoomObject as RealRoom } from "../../../worker/object/room-object.ts";

const FRAME = JSON.stringify({ type: "floor", filler: "" }).replace('""', `"${"x".repeat(72)}"`);

/** The least that a durable move can cost: one write, and 100 bytes to each socket. */
class Floor extends DurableObject {
  fetch() {
    const { ctx } = this;
    ctx.storage.sql.exec("CREATE TABLE IF NOT EXISTS shelf (slot INTEGER PRIMARY KEY, value TEXT)");
    const { 0: client, 1: server } = new WebSocketPair();
    ctx.acceptWebSocket(server);
    return new Response(null, { status: 101, webSocket: client });
  }

  // The message differs each time, so SQLite cannot skip the write as a change of nothing.
  webSocketMessage(_socket, message) {
    this.ctx.storage.sql.exec("INSERT OR REPLACE INTO shelf VALUES (0, ?)", message);
    for (const socket of this.ctx.getWebSockets()) socket.send(FRAME);
  }

  webSocketClose(socket) {
    socket.close(1000);
  }
}

// Locally, the Worker and its objects share an isolate, so these outlive hibernation.
const floors = new Set();
let constructed = 0;

/** The runtime binds one class, so this one builds whichever kind the id stands for. */
export const RoomObject = new Proxy(RealRoom, {
  construct(_target, [ctx, env]) {
    constructed++;
    return floors.has(`${ctx.id}`) ? new Floor(ctx, env) : new RealRoom(ctx, env);
  },
});

export default {
  fetch(request, env, ctx) {
    const { pathname } = new URL(request.url);
    if (pathname === "/constructed") return Response.json(constructed);
    if (!pathname.startsWith("/floor/")) return app.fetch(request, env, ctx);
    const id = env.ROOMS.idFromName(pathname);
    floors.add(`${id}`);
    return env.ROOMS.get(id).fetch(request);
  },
};
