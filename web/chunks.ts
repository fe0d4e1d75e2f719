import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import type { Rolldown } from "vite";

const ROOT = join(import.meta.dirname, "..");

/**
 * One hash of all that the site is made from names every script and style. The page lists a
 * hundred of them, and a hash each would cost it a kilobyte that gzip cannot shorten.
 */
function hashOfSources(): string {
  const files = ["web", "worker", "cli"]
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && /\.(tsx?|json|txt|css|svg|html)$/.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash("sha256");
  for (const file of [...files.sort(), join(ROOT, "package-lock.json")])
    hash.update(relative(ROOT, file)).update(readFileSync(file));
  return hash.digest("hex").slice(0, 8);
}

type Graph = { getModuleInfo(id: string): { importers: readonly string[] } | null };

/** Whether loading the file `root` loads this module too. */
function comesWith(root: string, id: string, graph: Graph): boolean {
  const users = new Set([id]);
  for (const user of users) {
    for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  }
  return [...users].some((user) => user.endsWith(root));
}

/** One file gzips smaller than the many that shared modules would otherwise be split into. */
function chunkOf(id: string, graph: Graph): string | null {
  const lobby = comesWith("/web/room/lobby.tsx", id, graph);
  const board = comesWith("/web/room/room-game.tsx", id, graph);
  if ((lobby && board) || comesWith("/web/index.html", id, graph)) return "app";
  return lobby ? "lobby" : board ? "board" : null;
}

const HASH = hashOfSources();

export const output: Rolldown.OutputOptions = {
  codeSplitting: {
    includeDependenciesRecursively: false,
    groups: [{ name: chunkOf, debugName: "screens" }],
  },
  chunkFileNames({ facadeModuleId }) {
    const language = /\/web\/locales\/([\w-]+)\//.exec(facadeModuleId ?? "")?.[1];
    return `assets/${language ? `${language}-` : ""}[name]-${HASH}.js`;
  },
  entryFileNames: `assets/[name]-${HASH}.js`,
  assetFileNames: ({ names }) =>
    `assets/[name]-${names[0]?.endsWith(".css") ? HASH : "[hash]"}[extname]`,
};
