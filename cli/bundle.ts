import { rm } from "node:fs/promises";
import { build } from "esbuild";
import { compileKnowledge } from "./knowledge.ts";

/** Bundles a Worker into `outdir/index.js`, with its binary modules beside it, as Wrangler does. */
export async function bundleWorker(entry: string, outdir: string): Promise<void> {
  compileKnowledge();
  await rm(outdir, { recursive: true, force: true });
  await build({
    entryPoints: { index: entry },
    outdir,
    bundle: true,
    format: "esm",
    target: "es2024",
    conditions: ["workerd", "worker", "browser"],
    external: ["cloudflare:workers"],
    loader: { ".bin": "copy" },
  });
}
