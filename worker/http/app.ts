import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as v from "valibot";
import { DECKS } from "../content/catalog.ts";
import type { Env } from "../object/env.ts";
import { GlanceSchema } from "../protocol/commands.ts";
import { LIMITS } from "../protocol/limits.ts";
import { PROTOCOL_VERSION } from "../protocol/messages.ts";
import { isRefusal } from "../protocol/refusals.ts";
import { jsonResponse, refusalResponse } from "../protocol/responses.ts";
import { reportFault } from "../storage/fault.ts";
import { createRoom, foundRoom } from "./create-room.ts";
import { openSocket, type Visit, visitRoom } from "./visit-room.ts";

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

app.get("/api/decks", () =>
  jsonResponse({
    decks: DECKS.map(({ id, language, name, size }) => ({ id, language, name, size })),
  }),
);

const smallBody = bodyLimit({
  maxSize: LIMITS.bodyBytes,
  onError: () => refusalResponse({ code: "too-large" }),
});

app.post("/api/rooms", smallBody, (c) => createRoom(c.req.raw, c.env));

app.get("/api/rooms/:code", (c) => inRoom(c, (room) => room.status()));

app.post("/api/rooms/:code/copies", (c) =>
  inRoom(c, async (room) => {
    const template = await room.template();
    return isRefusal(template) ? template : foundRoom(c.req.raw, c.env, template);
  }),
);

app.get("/api/rooms/:code/socket", (c) =>
  c.req.header("Upgrade")?.toLowerCase() === "websocket"
    ? openSocket(c.req.raw, c.env, c.req.param("code"))
    : refusalResponse({ code: "bad-message" }),
);

// A POST, since a secret must stay out of addresses, which are logged.
app.post("/api/rooms/:code/glance", smallBody, async (c) => {
  const body = v.safeParse(GlanceSchema, await c.req.text());
  return body.success
    ? inRoom(c, (room) => room.glance(body.output.secret))
    : refusalResponse({ code: "bad-message" });
});

app.get("/api/rooms/:code/standings", (c) => inRoom(c, (room) => room.standings()));

app.get("/api/rooms/:code/unknown-words", (c) => inRoom(c, (room) => room.unknownWords()));

app.get("/api/rooms/:code/games", (c) => inRoom(c, (room) => room.replays()));

app.get("/api/rooms/:code/games/:number{[0-9]{1,9}}", (c) =>
  inRoom(c, (room) => room.replay(Number(c.req.param("number")))),
);

// An address that web/public/_redirects does not know is a link that was mistyped or added to.
app.notFound((c) => {
  const [, first = "", rest = ""] = /^\/+(\w+)(\/tv\b|\/replay\/\d+)?/i.exec(c.req.path) ?? [];
  const page = `/${first}${rest.toLowerCase()}`;
  const missing = ["api", "assets"].includes(first) || page === c.req.path;
  return missing ? refusalResponse({ code: "not-found" }) : c.redirect(page);
});
app.onError((error) => refusalResponse(reportFault(error, Date.now())));
