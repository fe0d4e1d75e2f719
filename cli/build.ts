/** Builds all that a server needs into dist: the site, the Worker and the packaged command. */
import { build as esbuild } from "esbuild";
import { build as vite } from "vite";
import { bundleWorker } from "./bundle.ts";

// Vite would follow any other value, such as a test runner's, to a larger debugging build.
process.env.NODE_ENV = "production";

await Promise.all([
  vite({ configFile: "web/vite.config.ts", logLevel: "warn" }),
  bundleWorker("worker/index.ts", "dist/worker"),
  esbuild({
    entryPoints: ["cli/command.ts"],
    outfile: "dist/command.js",
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
  }),
]);
