import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const others = readdirSync("web/locales").filter((name) => !name.includes(".") && name !== "en");
const read = (language, file) => readFileSync(`web/locales/${language}/${file}`, "utf8");

test.each(others)("%s has every file that English has, typed against it", (language) => {
  const files = readdirSync("web/locales/en");
  expect(readdirSync(`web/locales/${language}`)).toEqual(files);
  expect(read(language, "index.ts")).toBe(read("en", "index.ts"));
  for (const file of files.filter((name) => name !== "index.ts")) {
    expect(read(language, file)).toContain(`from "../en/${file}"`);
    expect(read(language, file)).toContain("export const texts: Texts =");
  }
});
