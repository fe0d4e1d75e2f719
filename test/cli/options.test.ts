import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { readOptions } from "../../cli/options.ts";

test("the default is loopback", () => {
  const defaults = { help: false, port: 8787, host: "127.0.0.1", data: resolve(".data"), vars: {} };
  expect(readOptions([], {})).toEqual(defaults);
});

test.each([
  [["--port", "0"], { port: 0 }],
  [["--port=3000"], { port: 3000 }],
  [["-p", "3000"], { port: 3000 }],
  [["--host", "[::1]"], { host: "::1" }],
  [["--data=~/rooms"], { data: join(homedir(), "rooms") }],
  [["--data", "~rooms"], { data: resolve("~rooms") }],
])("reads %j", (args, expected) => {
  expect(readOptions(args, {})).toMatchObject(expected);
});

test.each([
  [["--port", "65536"], '--port takes a number from 0 to 65535, not "65536"'],
  [["--port", "80a"], "--port takes a number"],
  [["--port="], "--port takes a number"],
  [["--port", "-1"], "--port"],
  [["--port"], "--port"],
  [["--host="], "--host takes an address"],
  [["--data", ""], "--data takes a folder"],
  [["--colour"], "Unknown option '--colour'.\n"],
  [["3000"], "npm start -- --port 3000"],
])("refuses %j", (args, sentence) => {
  expect(readOptions(args, {}).problem).toContain(sentence);
});

test("passes the game's two variables, and no others", () => {
  const env = { RATE_SCALE: "4 ", COMPUTER_PACE_MS: "0", TOKEN: "1" };
  expect(readOptions([], env).vars).toEqual({ RATE_SCALE: "4", COMPUTER_PACE_MS: "0" });
  expect(readOptions([], { RATE_SCALE: "0,5" }).problem).toContain("RATE_SCALE takes a number");
});
