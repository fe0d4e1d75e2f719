import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { COMMAND_SCHEMAS } from "../../worker/protocol/commands.ts";
import { startServer } from "../support/server.ts";

const manual = readFileSync("docs/protocol.md", "utf8");
const rowOf = (name) => manual.split("\n").filter((line) => line.startsWith(`| \`${name}\``));

test.each(Object.entries(COMMAND_SCHEMAS))("the manual gives the fields of %s", (type, schema) => {
  const fields = Object.keys(schema.entries).filter((field) => !["game", "step"].includes(field));
  const complete = (row) => fields.every((field) => new RegExp(`\`${field}\\??\``).test(row));
  expect(rowOf(type).some(complete)).toBe(true);
});

test("the manual explains every refusal code", () => {
  const source = readFileSync("worker/protocol/refusals.ts", "utf8");
  const codes = [...source.matchAll(/\| "([a-z-]+)"/g)].map(([, code]) => code);
  const section = manual.slice(manual.indexOf("## Refusals"));
  expect(codes).toContain("stale");
  expect(codes.filter((code) => !section.includes(`\`${code}\``))).toEqual([]);
});

test("the manual's example prints what it says, on the real runtime", async () => {
  const [, script] = manual.match(/```js\n(.*?)```/s);
  const server = await startServer();
  onTestFinished(server.stop);
  const argv = ["--input-type=module", "--eval", script, "example.mjs", server.url];
  const { stdout } = await promisify(execFile)(process.execPath, argv, {
    env: { NO_COLOR: "1" },
  });
  expect(stdout.trim()).toBe(script.match(/\/\/ (.*)/)[1]);
});
