/**
 * Stands where Cloudflare's edge would. Miniflare trusts its callers: it answers on /cdn-cgi/,
 * obeys MF-* headers, believes CF-Connecting-IP and opens a control port on its own host. So it
 * stays on loopback, and players reach it only through here.
 */
import {
  type ClientRequest,
  createServer,
  type IncomingMessage,
  request,
  type Server,
  STATUS_CODES,
} from "node:http";
import { unescape as decode } from "node:querystring";
import { type Duplex, pipeline } from "node:stream";
import { LIMITS } from "../worker/protocol/limits.ts";

const ignore = (): void => {};

function isPublic({ url = "", headers }: IncomingMessage): boolean {
  // workerd joins the Host header to the path, so neither may carry a part of the other.
  const address = `http://${headers.host}${url}`;
  if (!url.startsWith("/") || !/^[\w.:[\]-]+$/.test(headers.host ?? "")) return false;
  return URL.canParse(address) && !decode(new URL(address).pathname).includes("/cdn-cgi/");
}

function forward(runtime: string, incoming: IncomingMessage, upgrade: boolean): ClientRequest {
  // The Worker turns socket compression off, but Miniflare's front Worker would agree to it.
  const dropped = upgrade
    ? /^(mf-|cf-|content-length|transfer-|sec-websocket-extensions)/
    : /^(mf-|cf-|content-length|transfer-|expect$|upgrade$)/;
  const headers = Object.entries(incoming.headers).filter(([name]) => !dropped.test(name));
  return request(runtime, {
    method: incoming.method,
    path: incoming.url,
    // One connection a request: workerd closes idle ones, and would lose a request sent just then.
    agent: false,
    headers: {
      ...Object.fromEntries(headers),
      connection: upgrade ? "Upgrade" : "close",
      "cf-connecting-ip": incoming.socket.remoteAddress ?? "",
    },
  });
}

function head(status: number, headers: IncomingMessage["headers"]): string {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  return `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${lines.join("")}\r\n`;
}

/** The Worker's own failures are JSON. Miniflare's are stack traces with this computer's paths. */
const isTrace = ({ statusCode, headers }: IncomingMessage): boolean =>
  statusCode === 500 && !headers["content-type"]?.startsWith("application/json");

function openSocket(runtime: string, incoming: IncomingMessage, client: Duplex): ClientRequest {
  const outgoing = forward(runtime, incoming, true);
  client.on("close", () => outgoing.destroy());
  // Bytes pass unread only after a 101. Before it, they could be a second, unchecked request.
  outgoing.on("upgrade", (answer, server, early) => {
    client.write(head(101, answer.headers));
    client.write(early);
    pipeline(client, server.setNoDelay(), client, ignore);
  });
  outgoing.on("response", (answer) => {
    if (isTrace(answer)) return client.end(head(500, {}));
    const { "transfer-encoding": _, ...headers } = answer.headers;
    client.write(head(answer.statusCode ?? 502, { ...headers, connection: "close" }));
    return pipeline(answer, client, () => client.destroy());
  });
  return outgoing.on("error", () => client.destroy()).end();
}

/**
 * Of a long body, just enough for the Worker to refuse it. workerd hangs up on the rest, which
 * would lose its answer.
 */
function bodyOf(incoming: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve) => {
    let body = Buffer.alloc(0);
    incoming.on("end", () => resolve(body));
    incoming.on("data", (chunk) => {
      if (body.length <= LIMITS.bodyBytes) body = Buffer.concat([body, chunk]);
      if (body.length > LIMITS.bodyBytes) resolve(body.subarray(0, LIMITS.bodyBytes + 1));
    });
  });
}

/** `onFailure` hears why a request got no answer from the runtime. */
export function createGateway(runtime: string, onFailure: (error: Error) => void = ignore): Server {
  const gateway = createServer((incoming, response) => {
    if (!isPublic(incoming)) return response.writeHead(404).end();
    const outgoing = forward(runtime, incoming, false).on("error", onFailure);
    response.on("close", () => outgoing.destroy());
    outgoing.on("error", () => response.headersSent || response.writeHead(502).end());
    outgoing.on("response", (answer) => {
      if (isTrace(answer)) return response.writeHead(500).end();
      const { connection: _, ...headers } = answer.headers;
      return pipeline(answer, response.writeHead(answer.statusCode ?? 502, headers), ignore);
    });
    return bodyOf(incoming).then((body) => {
      // Node states no length for a GET, whose body could then be a second, unchecked request.
      if (body.length) outgoing.setHeader("content-length", body.length);
      outgoing.end(body);
    });
  });
  return gateway.on("upgrade", (incoming, client, early) => {
    client.on("error", ignore).unshift(early);
    if (isPublic(incoming)) openSocket(runtime, incoming, client).on("error", onFailure);
    else client.end(head(404, { connection: "close" }), () => client.destroy());
  });
}
