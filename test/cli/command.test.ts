import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { Agent } from "undici";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { bundleCommand, bundleWorker } from "../../cli/bundle.ts";
import { LIMITS, scaleRates } from "../../worker/protocol/limits.ts";
import { scratchFolder } from "../support/server.ts";
import { enter, expectGameKept, launch, startGame } from "./launch.ts";

const PAGE = "<!doctype html><title>Page</title>";
const built = scratchFolder();
const newFolder = () => mkdtempSync(join(built, "salas de año-"));

beforeAll(async () => {
  await bundleWorker("worker/index.ts", join(built, "worker"));
  await bundleCommand(built);
  symlinkSync(resolve("node_modules"), join(built, "node_modules"), "junction");
  writeFileSync(join(built, "package.json"), '{"type":"module"}');
  cpSync("web/public", join(built, "web"), { recursive: true });
  writeFileSync(join(built, "web/index.html"), PAGE);
});
afterAll(() => rmSync(built, { recursive: true, force: true }));

function serve(args = [], env = {}) {
  const entry = [join(built, "command.js"), "--port", "0", "--data", newFolder()];
  return launch(process.execPath, [...entry, ...args], { env });
}

async function expectRefusal(run, sentence) {
  expect(await run.exit).toBe(1);
  expect(run.stderr).toMatch(sentence);
  expect(run.stderr).not.toMatch(/^\s+at /m);
  await run.gone();
}

// These tests need process groups, signals and `ps`.
describe.skipIf(process.platform === "win32")("the command", () => {
  test("serves pages as Cloudflare would, on loopback", async () => {
    const url = await serve().url();
    expect(new URL(url).hostname).toBe("127.0.0.1");
    for (const path of ["/", "/BCDFGH", "/BCDFGH/tv", "/_headers"]) {
      const page = await fetch(url + path);
      expect([page.status, await page.text()]).toEqual([200, PAGE]);
      expect(page.headers.get("Content-Security-Policy")).toContain("script-src 'self'");
    }
    expect((await fetch(`${url}/icon.svg`)).headers.get("Content-Type")).toContain("image/svg");
    expect(await (await fetch(`${url}/api/nothing`)).json()).toEqual({ error: "not-found" });
    expect((await fetch(`${url}/cdn-cgi/platform-proxy`)).status).toBe(404);
    await expect(enter(url, "BCDFGH", { name: "Ana" })).rejects.toThrow("404");
    const huge = "x".repeat(20_000_000);
    for (const body of ["x".repeat(LIMITS.bodyBytes + 1), huge, new Blob([huge]).stream()]) {
      // Kept alive, as by a browser. Asked to close, Node would hang up in mid-upload.
      const request = { method: "POST", body, duplex: "half", dispatcher: new Agent() };
      const answer = await fetch(`${url}/api/rooms`, request);
      expect([answer.status, await answer.json()]).toEqual([413, { error: "too-large" }]);
    }
  });

  test("takes RATE_SCALE, and counts an address whatever it claims to be", async () => {
    const url = await serve([], { RATE_SCALE: "0.1" }).url();
    const statuses = [];
    const { roomsPerMinute } = scaleRates(0.1);
    for (let n = 0; n <= roomsPerMinute; n++) {
      const headers = { "CF-Connecting-IP": `127.0.1.${n}` };
      statuses.push((await fetch(`${url}/api/rooms`, { method: "POST", headers })).status);
    }
    expect(statuses).toEqual([...Array(roomsPerMinute).fill(201), 429]);
  });

  test.each(["SIGINT", "SIGTERM", "SIGHUP"])("leaves nothing running on %s", async (signal) => {
    const run = serve();
    await run.url();
    expect(run.processes().some(({ name }) => name.includes("workerd"))).toBe(true);
    run.child.kill(signal);
    expect(await run.exit).toBe(0);
    await run.gone();
  });

  test("ends workerd when it is killed, and keeps the game for the next start", async () => {
    const data = newFolder();
    const first = serve(["--data", data]);
    const game = await startGame(await first.url());
    first.child.kill("SIGKILL");
    await first.gone();
    await expectGameKept(await serve(["--data", data]).url(), game);
  });

  test("plays on from a copy of its data folder, made while it was stopped", async () => {
    const [data, backup] = [newFolder(), newFolder()];
    const first = serve(["--data", data]);
    const game = await startGame(await first.url());
    await first.interrupt();
    cpSync(data, backup, { recursive: true });
    rmSync(data, { recursive: true });
    await expectGameKept(await serve(["--data", backup]).url(), game);
  });

  test("ends, and says so, when workerd has died", async () => {
    const run = serve();
    const url = await run.url();
    process.kill(run.processes().find(({ name }) => name.includes("workerd")).pid, "SIGKILL");
    await expect
      .poll(
        () =>
          fetch(url).then(
            () => "up",
            () => "down",
          ),
        { timeout: 30_000 },
      )
      .toBe("down");
    await expectRefusal(run, "workerd, has stopped");
  });

  test("refuses a second server on one data folder, by any name and with any TMPDIR", async () => {
    const data = newFolder();
    symlinkSync(data, `${data}-link`);
    const url = await serve(["--data", data]).url();
    const second = serve(["--data", `${data}-link/`], { TMPDIR: newFolder() });
    await expectRefusal(second, "Another server keeps its rooms in");
    expect((await fetch(`${url}/api/health`)).status).toBe(200);
  });

  test("names a busy port", async () => {
    const other = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => other.close());
    await once(other, "listening");
    const { port } = other.address();
    await expectRefusal(serve([`--port=${port}`]), `Port ${port} is already in use`);
  });

  test("names an unusable data folder and a bad flag", async () => {
    const file = join(built, "web/index.html");
    await expectRefusal(serve(["--data", file]), "it is a file, not a folder");
    await expectRefusal(serve(["--data", join(file, "rooms")]), "part of that path is a file");
    await expectRefusal(serve(["--prot", "1"]), "--prot");
  });

  test("prints its help", async () => {
    const run = serve(["--help"]);
    expect(await run.exit).toBe(0);
    expect(run.stdout).toMatch(/--port.*--host.*--data.*--help/s);
  });
});
