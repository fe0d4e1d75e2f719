import { rm } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { build, type Plugin } from "esbuild";
import { GENERATED, writeRegistry } from "./content/registry.ts";
import { compileKnowledge } from "./knowledge.ts";

/**
 * Bundles a Worker into `outdir/index.js`, with its binary modules beside it, as Wrangler does.
 * `extraContent` is a folder laid out like worker/content, whose decks only this Worker gets.
 */
export async function bundleWorker(
  entry: string,
  outdir: string,
  extraContent?: string,
): Promise<void> {
  compileKnowledge(writeRegistry());
  await rm(outdir, { recursive: true, force: true });
  const registry = resolve(outdir, "registry");
  if (extraContent) writeRegistry(registry, extraContent);
  await build({
    entryPoints: { index: entry },
    outdir,
    bundle: true,
    format: "esm",
    target: "es2024",
    conditions: ["workerd", "worker", "browser"],
    external: ["cloudflare:workers"],
    loader: { ".bin": "copy" },
    plugins: extraContent ? [dataFrom(registry)] : [],
  });
  await rm(registry, { recursive: true, force: true });
}

/** Bundles the packaged command, which serves the folder that it is in. */
export async function bundleCommand(folder: string): Promise<void> {
  await build({
    entryPoints: ["cli/command.ts"],
    outfile: join(folder, "command.js"),
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
  });
}

function dataFrom(registry: string): Plugin {
  return {
    name: "extra-content",
    setup: (build) =>
      build.onResolve({ filter: /\.json$/ }, ({ path, resolveDir }) =>
        resolve(resolveDir, path).startsWith(GENERATED)
          ? { path: join(registry, basename(path)) }
          : null,
      ),
  };
}
