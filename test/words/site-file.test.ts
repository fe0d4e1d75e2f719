import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { accentColours, contrast, readSite } from "../../cli/content/read-site.ts";
import { scratchFolder } from "../support/server.ts";

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

function read(fields, before = "") {
  const path = join(folder, "site.json");
  writeFileSync(path, before + JSON.stringify({ name: "Club", accent: "#2a9d8f", ...fields }));
  return readSite(["en", "es"], ["en", "club"], path);
}

test("the site's file is read as people type and save it", () => {
  const typed = { name: " Los  Espías ", accent: "F80", url: "play.example.com/BCDFGH" };
  expect(read(typed, "\ufeff")).toEqual({
    name: "Los Espías",
    accent: "#ff8800",
    language: "",
    decks: [],
    url: "https://play.example.com",
  });
});

test.each([
  [{ accent: "teal" }, 'accent: write a colour such as "#2a9d8f"'],
  [{ decks: ["club.txt"] }, `decks.0: no deck's file is named "club.txt"`],
  [{ language: "xx" }, "language: "],
  [{ colour: "#fff" }, "colour: "],
  [{ url: "not an address" }, "url: write the site's address"],
])("a mistake is named: %j", (fields, message) => {
  expect(() => read(fields)).toThrow(message);
});

test("text can be read on the shades of any accent", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 0xffffff }), (value) => {
      const { gold, pale, deep } = accentColours(`#${value.toString(16).padStart(6, "0")}`);
      expect(contrast(gold, "#211c16")).toBeGreaterThanOrEqual(7);
      expect(contrast(pale, deep)).toBeGreaterThanOrEqual(4.5);
    }),
    { seed: 1 },
  );
});
