import { execFileSync } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundleWorker } from "../../cli/bundle.ts";
import { startRuntime } from "../../cli/runtime.ts";
import { scratchFolder } from "../support/server.ts";

const VARS = { RATE_SCALE: "1000" };

/** Runs a task against a new workerd on loopback, which keeps its rooms on disk. */
export async function withWorkerd(entry, task) {
  const folder = scratchFolder();
  const clear = () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  // An interrupted run never reaches the `finally`.
  process.once("exit", clear);
  const worker = join(folder, "worker");
  await bundleWorker(fileURLToPath(new URL(`worker/${entry}.ts`, import.meta.url)), worker);

  const children = [];
  const note = (message) => children.push(message.process);
  subscribe("child_process", note);
  const { url, stop } = await startRuntime({ worker, data: join(folder, "data"), vars: VARS });
  unsubscribe("child_process", note);
  const { pid } = children.findLast((child) => basename(child.spawnfile).startsWith("workerd"));
  try {
    return await task({
      url,
      ask: async (path) => (await fetch(url + path)).json(),
      residentKb: () => Number(execFileSync("ps", ["-o", "rss=", "-p", `${pid}`])),
    });
  } finally {
    await stop();
    process.off("exit", clear);
    clear();
  }
}
