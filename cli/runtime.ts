/** The only use of Miniflare's API. Its settings mirror wrangler.toml. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";

export interface RuntimeOptions {
  /** A folder made by `bundleWorker`. */
  worker: string;
  /** The built site. Without it, only the API is served. */
  assets?: string;
  /** Where rooms are kept. Without it, they go when the runtime stops. */
  data?: string;
  host?: string;
  port?: number;
  vars?: Record<string, string>;
}

export interface Runtime {
  url: string;
  stop(): Promise<void>;
}

export async function startRuntime(options: RuntimeOptions): Promise<Runtime> {
  const { worker, assets, data, host = "127.0.0.1", port = 0, vars } = options;
  const binaries = readdirSync(worker).filter((name) => name.endsWith(".bin"));
  const miniflare = new Miniflare({
    name: "santo-y-sena",
    host,
    port,
    cf: false,
    compatibilityDate: "2026-04-01",
    compatibilityFlags: ["no_web_socket_compression"],
    modulesRoot: worker,
    modules: [
      { type: "ESModule", path: join(worker, "index.js") },
      ...binaries.map((name) => ({ type: "Data" as const, path: join(worker, name) })),
    ],
    bindings: vars,
    durableObjects: { ROOMS: { className: "RoomObject", useSQLite: true } },
    durableObjectsPersist: data,
    assets: assets
      ? {
          directory: assets,
          routerConfig: { has_user_worker: true, static_routing: { user_worker: ["/api/*"] } },
        }
      : undefined,
  });
  try {
    return { url: (await miniflare.ready).origin, stop: () => miniflare.dispose() };
  } catch (error) {
    await miniflare.dispose().catch(() => {});
    throw error;
  }
}
