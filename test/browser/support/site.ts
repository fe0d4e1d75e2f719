import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { scratchFolder } from "../../support/server.ts";

/** Vitest's global setup: one `npm start` serves every browser test. */
export default async function startSite({ provide }) {
  const data = scratchFolder();
  const server = spawn("npm", ["start", "--", "--port", "0", "--data", data], {
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
    // Scripted players tap much faster than people, and need not wait for computers.
    env: { ...process.env, NODE_ENV: "", RATE_SCALE: "10", COMPUTER_PACE_MS: "150" },
  });
  const url = await new Promise((resolve, reject) => {
    let output = "";
    server.stdout.on("data", (chunk) => {
      output += chunk;
      const found = /http:\/\/(?:127\.0\.0\.1|localhost):\d+(?=\D)/.exec(output);
      if (found) resolve(found[0]);
    });
    server.on("exit", () => reject(new Error(`npm start ended:\n${output}`)));
  });
  provide("url", url);
  return async () => {
    process.kill(-server.pid, "SIGTERM");
    await once(server, "close");
    rmSync(data, { recursive: true, force: true });
  };
}
