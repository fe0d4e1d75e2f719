// Runs before anything is installed, so it is JavaScript and imports only Node's own modules.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/** @type {(lock: string) => Packages} */
const packagesIn = (lock) =>
  existsSync(lock) ? JSON.parse(readFileSync(lock, "utf8")).packages : {};

// npm writes this second lock last, so an interrupted install is not taken for a whole one.
const installed = packagesIn("node_modules/.package-lock.json");
const wanted = Object.entries(packagesIn("package-lock.json")).filter(([path]) => path !== "");
const upToDate = wanted.every(
  ([path, { version, optional }]) =>
    installed[path]?.version === version || (optional && !installed[path]),
);

if (!upToDate || wanted.length === 0) {
  console.error("Installing packages…");
  // No package needs its install script. Output goes to stderr, as stdout may be somebody's JSON.
  const { status } = spawnSync(
    "npm install --no-save --no-dry-run --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error",
    { shell: true, stdio: ["ignore", 2, 2] },
  );
  process.exitCode = status ?? 1;
}

// Every script starts here, and all of them need the registry of decks and languages.
if (!process.exitCode && existsSync("worker/content")) {
  const { tsImport } = await import("tsx/esm/api");
  await tsImport("./content/generate.ts", import.meta.url);
}
