/** Builds all that a server needs into dist: the site, the Worker and the packaged command. */
import { build as vite } from "vite";
import { bundleCommand, bundleWorker } from "./bundle.ts";
import { page } from "./page.ts";

// Vite would follow any other value, such as a test runner's, to a larger debugging build.
process.env.NODE_ENV = "production";

await Promise.all([
  vite({ configFile: "web/vite.config.ts", logLevel: "warn", plugins: [page()] }),
  bundleWorker("worker/index.ts", "dist/worker"),
  bundleCommand("dist"),
]);
