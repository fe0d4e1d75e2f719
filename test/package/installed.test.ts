import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { launch, startGame } from "../cli/launch.ts";
import { expectSite, run, useClone } from "./clone.ts";

const { scratch, clone } = useClone();

async function expectGameFrom(...source) {
  const cwd = mkdtempSync(join(scratch, "empty-"));
  await run(cwd, "npm", "install", "--prefix", cwd, "--no-audit", "--prefer-offline", ...source);
  const server = launch(join(cwd, "node_modules/.bin/santo-y-sena"), ["--port", "0"], { cwd });
  const url = await server.url();
  await expectSite(url);
  await startGame(url);
}

test("the tarball of a fresh clone serves a game, with no install script", async () => {
  const [{ filename, files }] = JSON.parse(await run(clone, "npm", "pack", "--json"));
  const outsideDist = files.map(({ path }) => path).filter((path) => !path.startsWith("dist/"));
  expect(outsideDist.filter((path) => !/^(README|LICENSE)/.test(path))).toEqual(["package.json"]);
  await expectGameFrom("--ignore-scripts", join(clone, filename));
});

test("a git URL serves a game", () => expectGameFrom(`git+${pathToFileURL(clone)}`));
