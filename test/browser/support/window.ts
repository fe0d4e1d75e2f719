/** Runs a program that needs a window, on a virtual screen of its own. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished } from "vitest";
import { scratchFolder } from "../../support/server.ts";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** `optionsFor` gets a free port. This returns once the program answers there, at `path`. */
export async function runInWindow(program, path, optionsFor) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1920x1200x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await Promise.race([once(screen.stdout, "data"), once(screen, "exit")]);
  const display = `:${`${number}`.trim()}`;
  const [port, home] = [await freePort(), scratchFolder()];
  const { args, env } = optionsFor(port);
  const child = spawn(program, args, {
    detached: true,
    stdio: "ignore",
    env: { PATH: process.env.PATH, LANG: "en_US.UTF-8", HOME: home, DISPLAY: display, ...env },
  });
  onTestFinished(() => {
    screen.kill();
    if (child.pid && child.exitCode === null) process.kill(-child.pid, "SIGKILL");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  await once(child, "spawn");
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(url + path)).ok, { timeout: 60_000 }).toBe(true);
  return { url, display };
}
