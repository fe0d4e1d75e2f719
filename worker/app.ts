import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { Env } from "./env.ts";
import { createRoom } from "./http/create-room.ts";
import { jsonResponse, refusalResponse } from "./http/responses.ts";
import { type Visit, visitRoom } from "./http/visit-room.ts";
import { reportFault } from "./object/fault.ts";
import { LIMITS } from "./protocol/limits.ts";
import { PROTOCOL_VERSION } from "./protocol/messages.ts";

type Site = { Bindings: Env };

const inRoom = (c: Context<Site>, visit: Visit): Promise<Response> =>
  visitRoom(c.req.raw, c.env, c.req.param("code") ?? "", visit);

export const app = new Hono<Site>();

// Browsers name the page behind every POST and socket. Programs name none, and are welcome.
app.use(async (c, next) => {
  const origin = c.req.header("Origin");
  const foreign = origin !== undefined && origin.split("://")[1] !== new URL(c.req.url).host;
  return foreign ? refusalResponse({ code: "wrong-origin" }) : next();
});

app.get("/api/health", () => jsonResponse({ ok: true, protocol: PROTOCOL_VERSION }));

app.post(
  "/api/rooms",
  bodyLimit({ maxSize: LIMITS.bodyBytes, onError: () => refusalResponse({ code: "too-large" }) }),
  (c) => createRoom(c.req.raw, c.env),
);

app.get("/api/rooms/:code", (c) => inRoom(c, (room) => room.status()));

app.get("/api/rooms/:code/socket", (c) =>
  c.req.header("Upgrade")?.toLowerCase() === "websocket"
    ? inRoom(c, (room) => room.fetch(c.req.raw))
    : refusalResponse({ code: "bad-message" }),
);

app.get("/api/rooms/:code/games", (c) => inRoom(c, (room) => room.replays()));

app.get("/api/rooms/:code/games/:number{[0-9]{1,9}}", (c) =>
  inRoom(c, (room) => room.replay(Number(c.req.param("number")))),
);

app.notFound(() => refusalResponse({ code: "not-found" }));
app.onError((error) => refusalResponse(reportFault(error, Date.now())));
