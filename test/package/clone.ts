import { execFile } from "node:child_process";
import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect } from "vitest";
import { scratchFolder } from "../support/server.ts";

export const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd })).stdout;

/** What a fresh clone would hold if the working tree were committed, in a scratch folder. */
export function useClone() {
  const scratch = scratchFolder();
  const clone = join(scratch, "clone");
  beforeAll(async () => {
    const listed = await run(".", "git", "ls-files", "-z", "-co", "--exclude-standard");
    for (const file of listed.split("\0").filter(existsSync)) cpSync(file, join(clone, file));
    const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
    await run(clone, "git", "init");
    await run(clone, "git", "add", ".");
    await run(clone, "git", ...author, "commit", "--no-gpg-sign", "-qm", "Copy");
  });
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));
  return { scratch, clone };
}

export async function expectSite(url) {
  const page = await fetch(`${url}/BCDFGH`);
  expect(page.headers.get("Content-Security-Policy")).toContain("script-src 'self'");
  const [, script] = (await page.text()).match(/src="(\/assets\/[^"]+)"/);
  expect((await fetch(url + script)).headers.get("Content-Type")).toContain("javascript");
}
