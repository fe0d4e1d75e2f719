import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll, beforeEach, expect, test } from "vitest";
import { createGateway } from "../../cli/gateway.ts";
import { listen } from "../../cli/listen.ts";

const UPGRADE = ["Connection: Upgrade", "Upgrade: websocket"];
const KINDS = [
  ["a request", ["Connection: close"]],
  ["a socket", UPGRADE],
];

/** Stands for Miniflare, and notes what reaches it. */
let seen = [];
const runtime = createServer((request, response) => {
  seen.push(request);
  if (request.url === "/crash") response.writeHead(500).end("Error\n    at /home/ana/index.js");
  else response.writeHead(403).end("refused");
});
const behind = await listen(runtime, "127.0.0.1", 0);
const gateway = createGateway(`http://127.0.0.1:${behind.port}`);
const { port } = await listen(gateway, "127.0.0.1", 0);

beforeEach(() => {
  seen = [];
});
afterAll(() => Promise.all([gateway, runtime].map((server) => once(server.close(), "close"))));

const message = (path, headers, host = "localhost") =>
  [`GET ${path} HTTP/1.1`, `Host: ${host}`, ...headers, "", ""].join("\r\n");

function send(bytes) {
  const socket = connect(port, "127.0.0.1");
  socket.write(bytes);
  return text(socket);
}

test.each(KINDS)("%s cannot reach Miniflare's own routes", async (_, headers) => {
  for (const [path, host] of [
    ["/cdn-cgi/platform-proxy"],
    ["/cdn-cgi/explorer/"],
    ["/cdn-cgi/handler/scheduled"],
    ["/x/../cdn-cgi/platform-proxy"],
    ["/x/%2e%2E/cdn-cgi/platform-proxy"],
    ["/cdn-cgi\\platform-proxy"],
    ["/%63dn-cgi/platform-proxy"],
    ["//cdn-cgi/platform-proxy"],
    ["/cdn-cgi%2Fplatform-proxy"],
    ["http://localhost/cdn-cgi/platform-proxy"],
    ["/platform-proxy", "localhost/cdn-cgi"],
    ["/", "localhost:port"],
  ])
    expect(await send(message(path, headers, host)), path).toMatch(/^HTTP\/1.1 404/);
  expect(seen).toEqual([]);
});

test.each(KINDS)("%s loses Miniflare's headers and gets its true address", async (_, headers) => {
  const claims = ["MF-Original-URL: http://localhost/x", "mf-op: GET", "MF-CF-Blob: {}"];
  const more = ["CF-Connecting-IP: 127.9.9.9", "Origin: http://localhost:1"];
  const answer = await send(message("/api/x?y", [...headers, ...claims, ...more], "localhost:1"));
  expect(answer).toMatch(/^HTTP\/1.1 403.*refused/s);
  expect(seen[0].url).toBe("/api/x?y");
  expect(Object.keys(seen[0].headers).filter((name) => name.startsWith("mf-"))).toEqual([]);
  expect(seen[0].headers).toMatchObject({
    host: "localhost:1",
    origin: "http://localhost:1",
    "cf-connecting-ip": "127.0.0.1",
  });
});

test.each(KINDS)("%s never gets a stack trace", async (_, headers) => {
  const answer = await send(message("/crash", headers));
  expect(answer).toMatch(/^HTTP\/1.1 500/);
  expect(answer).not.toContain("index.js");
});

test("a socket is not offered compression", async () => {
  await send(message("/api/x", [...UPGRADE, "Sec-WebSocket-Extensions: permessage-deflate"]));
  expect(seen[0].headers.upgrade).toBe("websocket");
  expect(seen[0].headers).not.toHaveProperty("sec-websocket-extensions");
});

test("a refused socket is no tunnel for a second request", async () => {
  await send(message("/api/x", UPGRADE) + message("/cdn-cgi/platform-proxy", []));
  expect(seen.map(({ url }) => url)).toEqual(["/api/x"]);
});

test.each(["GET", "DELETE", "POST"])("the body of a %s is no second request", async (method) => {
  const body = message("/cdn-cgi/platform-proxy", []);
  const headers = ["Connection: close", `Content-Length: ${body.length}`];
  await send(message("/api/x", headers).replace("GET", method) + body);
  expect(seen.map((each) => [each.url, each.headers["content-length"]])).toEqual([
    ["/api/x", `${body.length}`],
  ]);
});

test("CONNECT is dropped", async () => {
  expect(await send(`CONNECT localhost:${port} HTTP/1.1\r\nHost: localhost\r\n\r\n`)).toBe("");
  expect(seen).toEqual([]);
});
