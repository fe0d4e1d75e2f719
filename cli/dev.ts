/** `npm run dev`: Vite serves the site, and passes the API to a runtime that restarts on change. */
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve, sep } from "node:path";
import { createServer as createVite } from "vite";
import { bundleWorker } from "./bundle.ts";
import { claimDataFolder } from "./data-folder.ts";
import { listen } from "./listen.ts";
import { HELP, readOptions } from "./options.ts";
import { page } from "./page.ts";
import { quit } from "./problem.ts";
import { startRuntime } from "./runtime.ts";
import { endWorkerdWithUs, exitWhenTold } from "./signals.ts";

const options = readOptions(process.argv.slice(2), process.env);
if ("problem" in options) quit(options);
const { help, host, port, data, vars } = options;
if (help) {
  console.log(HELP);
  process.exit();
}
if (!["127.0.0.1", "localhost"].includes(host))
  quit({ problem: "npm run dev shows the source, so it stays on this computer. Use npm start." });

exitWhenTold();
endWorkerdWithUs();
const refused = await claimDataFolder(data);
if (refused) quit(refused);

const worker = mkdtempSync(join(tmpdir(), "santo-y-sena-"));
process.on("exit", () => rmSync(worker, { recursive: true, force: true }));
await bundleWorker("worker/index.ts", worker);
let runtime = await startRuntime({ worker, data, vars });
const api = new URL(runtime.url);

/** A Worker that does not compile leaves the last one running. */
async function reload(): Promise<void> {
  await bundleWorker("worker/index.ts", worker);
  const last = runtime;
  runtime = { ...last, stop: async () => {} };
  await last.stop();
  runtime = await startRuntime({ worker, data, vars, port: Number(api.port) });
  console.log("Reloaded the Worker.");
}

const server = createServer();
const vite = await createVite({
  configFile: "web/vite.config.ts",
  plugins: [page()],
  clearScreen: false,
  server: {
    middlewareMode: { server },
    hmr: { server },
    // The Host header must stay the page's own, as the Worker compares it with Origin.
    proxy: { "/api/": { target: api.origin, ws: true, changeOrigin: false } },
  },
});

const sources = resolve("worker");
const outputs = [resolve("worker/bots/compiled"), resolve("worker/generated")];
let reloads = Promise.resolve();
let settling: NodeJS.Timeout | undefined;
vite.watcher.add(sources).on("all", (_event, path) => {
  if (!path.startsWith(sources + sep) || outputs.some((output) => path.startsWith(output))) return;
  clearTimeout(settling);
  settling = setTimeout(() => {
    reloads = reloads.then(reload).catch((error: Error) => console.error(error.message));
  }, 100);
});

const bound = await listen(server.on("request", vite.middlewares), "127.0.0.1", port);
if ("problem" in bound) quit(bound);
console.log(`Santo y Seña is running at http://127.0.0.1:${bound.port}, and reloads on change.`);
