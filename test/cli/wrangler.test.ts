import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { unstable_readConfig as readConfig } from "wrangler";
import { startRuntime } from "../../cli/runtime.ts";
import { scratchFolder } from "../support/server.ts";

const given = vi.hoisted(() => []);
vi.mock("miniflare", () => ({
  Miniflare: class {
    ready = new URL("http://127.0.0.1");
    constructor(options) {
      given.push(options);
    }
  },
}));

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

test("the local runtime has wrangler.toml's settings", async () => {
  const config = readConfig({ config: "wrangler.toml" });
  await startRuntime({ worker: folder, assets: "dist/web" });
  const sqlite = config.migrations.flatMap((migration) => migration.new_sqlite_classes ?? []);
  const objects = config.durable_objects.bindings.map(({ name, class_name: className }) => [
    name,
    { className, useSQLite: sqlite.includes(className) },
  ]);
  expect(config.main).toBe(resolve("worker/index.ts"));
  // The local bundle, which the tests and the benchmark run, is made without it.
  expect(config.keep_names).toBe(false);
  expect(given[0].durableObjects).toEqual(Object.fromEntries(objects));
  expect(given[0]).toMatchObject({
    compatibilityDate: config.compatibility_date,
    compatibilityFlags: config.compatibility_flags,
    assets: {
      directory: config.assets.directory,
      routerConfig: { static_routing: { user_worker: config.assets.run_worker_first } },
    },
  });
  const { not_found_handling, html_handling } = config.assets;
  expect({ ...given[0].assets.assetConfig }).toEqual({ not_found_handling, html_handling });
});

test("Wrangler and the local server share one Miniflare", () => {
  const dependenciesOf = (path) => JSON.parse(readFileSync(`${path}/package.json`)).dependencies;
  expect(dependenciesOf(".").miniflare).toBe(dependenciesOf("node_modules/wrangler").miniflare);
});

test("the optional blocks are valid once uncommented", () => {
  const config = join(folder, "wrangler.toml");
  writeFileSync(config, readFileSync("wrangler.toml", "utf8").replace(/^# (?=\[|\w+ = )/gm, ""));
  expect(readConfig({ config })).toMatchObject({
    routes: [{ custom_domain: true }],
    observability: { enabled: true, logs: { invocation_logs: false } },
    ratelimits: [{ name: "CREATE_LIMIT" }, { name: "WRONG_CODE_LIMIT" }],
  });
});
