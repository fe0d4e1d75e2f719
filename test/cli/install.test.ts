import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../support/server.ts";

const LOCK = {
  "": { version: "1.0.0" },
  "node_modules/a": { version: "1.0.0" },
  "node_modules/a-for-another-system": { version: "1.0.0", optional: true },
};

/** Runs the bootstrap where the only npm is one that prints a word and fails. */
function bootstrap(installed) {
  const cwd = scratchFolder();
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const write = (path, packages) => writeFileSync(join(cwd, path), JSON.stringify({ packages }));
  mkdirSync(join(cwd, "node_modules"));
  write("package-lock.json", LOCK);
  if (installed) write("node_modules/.package-lock.json", installed);
  writeFileSync(join(cwd, "npm"), "#!/bin/sh\necho called\nexit 7\n", { mode: 0o755 });
  writeFileSync(join(cwd, "npm.cmd"), "@echo called\r\n@exit /b 7\r\n");
  const options = { cwd, env: { PATH: cwd }, encoding: "utf8" };
  return spawnSync(process.execPath, [resolve("cli/install.js")], options);
}

test("does nothing, silently, when the packages match the lock", () => {
  const run = bootstrap({ "node_modules/a": { version: "1.0.0" } });
  expect(run).toMatchObject({ status: 0, stdout: "", stderr: "" });
});

test.each([
  ["no install has finished", null],
  ["the lock has a new package", {}],
  ["the lock has another version", { "node_modules/a": { version: "0.9.0" } }],
])("installs when %s, keeping stdout clean and npm's status", (_, installed) => {
  const stderr = expect.stringContaining("called");
  expect(bootstrap(installed)).toMatchObject({ status: 7, stdout: "", stderr });
});
