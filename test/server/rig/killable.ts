import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import { bundleWorker } from "../../../cli/bundle.ts";
import { startRuntime } from "../../../cli/runtime.ts";
import { scratchFolder } from "../../support/server.ts";

/** The real Worker on disk-backed storage, in a workerd that can be killed and started again. */
export async function startKillable(vars = {}) {
  const folder = scratchFolder();
  const worker = join(folder, "worker");
  await bundleWorker("worker/index.ts", worker);

  async function boot() {
    const children = [];
    const note = (message) => children.push(message.process);
    subscribe("child_process", note);
    const runtime = await startRuntime({ worker, data: join(folder, "data"), vars });
    unsubscribe("child_process", note);
    const workerd = children.findLast((child) => basename(child.spawnfile).startsWith("workerd"));
    return { runtime, workerd };
  }

  let life = await boot();
  const server = {
    /** Null while it is down. Each life has a new port, so none can be taken in between. */
    url: life.runtime.url,
    kills: 0,
    async crash(whileDown = () => {}) {
      server.url = null;
      life.workerd.kill("SIGKILL");
      const [, signal] = await once(life.workerd, "exit");
      if (signal === "SIGKILL") server.kills++;
      await life.runtime.stop();
      await whileDown();
      life = await boot();
      server.url = life.runtime.url;
    },
    async stop() {
      await life.runtime.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return server;
}
