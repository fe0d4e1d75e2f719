import { expect, test } from "vitest";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { readWordFile } from "../../worker/words/read-file.ts";

test.each(["araña", "\ufeffaraña"])("UTF-8 is read: %j", (text) => {
  expect(readWordFile(Buffer.from(text))).toEqual({ text: "araña" });
});

test.each([
  ["Latin-1", Buffer.from("araña", "latin1")],
  ["UTF-16", Buffer.from("\ufeffaraña", "utf16le")],
  ["UTF-16 with no byte order mark", Buffer.from("sol", "utf16le")],
  ["the start of an .xlsx", Buffer.from("504b030414000600", "hex")],
])("%s is refused", (_, bytes) => {
  expect(readWordFile(bytes)).toEqual({ problem: "encoding" });
});

test("a file may reach the size limit, but not pass it", () => {
  const text = "a".repeat(LIMITS.wordFileBytes);
  expect(readWordFile(Buffer.from(text))).toEqual({ text });
  expect(readWordFile(Buffer.from(`${text}a`))).toEqual({ problem: "too-large" });
});
