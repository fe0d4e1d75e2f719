import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Agent, setGlobalDispatcher } from "undici";
import { bundleWorker } from "../../cli/bundle.ts";
import { startRuntime } from "../../cli/runtime.ts";

// `fetch` opens a connection for each request. workerd and Node close one that has been idle for
// five seconds, and a busy test may hear of it only after it has sent a request there.
setGlobalDispatcher(new Agent({ pipelining: 0 }));

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "santo-y-sena-"));

/** Runs the real Worker, or a test's own entry that wraps it, on workerd. */
export async function startServer({ entry = "worker/index.ts", content, ...options } = {}) {
  const worker = scratchFolder();
  await bundleWorker(entry, worker, content);
  const runtime = await startRuntime({ worker, ...options });
  return {
    url: runtime.url,
    async stop() {
      await runtime.stop();
      rmSync(worker, { recursive: true, force: true });
    },
  };
}

export async function createRoom(url, settings = {}) {
  const response = await fetch(`${url}/api/rooms`, {
    method: "POST",
    body: JSON.stringify(settings),
  });
  if (response.status !== 201) throw new Error(`Creating a room: ${await response.text()}`);
  return (await response.json()).code;
}
