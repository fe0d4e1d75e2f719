import { expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { press, sees, start } from "./support/play.ts";
import { openWords } from "./support/sheets.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

const letters = (n) => [...`${n}`].map((digit) => "bcdfghjklm"[digit]).join("");
const listOf = (count, stem = "ñandú") =>
  Array.from({ length: count }, (_, n) => stem + letters(n));

async function wordsSheet() {
  const table = await newTable();
  const page = await table.show(await device("phone"), table.host);
  await openWords(page);
  return { table, page, field: page.locator("textarea") };
}

const pick = (page, name, buffer) =>
  page.locator("[type=file]").setInputFiles({ name, buffer, mimeType: "text/plain" });

async function dealt(page) {
  await page.locator("dialog").waitFor({ state: "detached" });
  await start(page);
  return page.locator(".word").allTextContents();
}

test("a short pasted list is previewed, can only be mixed, and is kept for next time", async () => {
  const { page, field } = await wordsSheet();
  const text = `abuela Rosa, ñoquis\nÑOQUIS\n${"x".repeat(31)}\nel Fiat rojo`;
  await field.fill(text);
  await sees(page, "3 words read · 22 more needed");
  await sees(page, "Skipped as repeats (1) ÑOQUIS");
  await sees(page, "Skipped: over 30 characters (1)");
  expect(await page.getByRole("button", { name: "Use these alone" }).isDisabled()).toBe(true);
  await press(page, "Mix with the deck");
  expect(await dealt(page)).toEqual(
    expect.arrayContaining(["abuela Rosa", "ñoquis", "el Fiat rojo"]),
  );

  const next = await newTable();
  await openWords(await next.show(page, next.host));
  expect(await field.inputValue()).toBe(text);
});

test("a spreadsheet's file is played alone", async () => {
  const { page } = await wordsSheet();
  const words = listOf(25);
  await pick(page, "words.csv", Buffer.from(`\ufeff${words.join(";\r\n")}`));
  await sees(page, "25 words read");
  await press(page, "Use these alone");
  expect((await dealt(page)).sort()).toEqual(words.sort());
});

test.each([
  ["in Latin-1", Buffer.from("año\ncafé", "latin1"), "save it as “CSV UTF-8”"],
  ["in UTF-16", Buffer.from("\ufeffsun\nmoon", "utf16le"), "not UTF-8 text"],
  ["over 1 MB", Buffer.alloc(2 ** 20 + 1, "word\n"), "over 1 MB"],
])("a file %s says so, and leaves the list alone", async (_, bytes, message) => {
  const { page, field } = await wordsSheet();
  await field.fill("sun, moon");
  await pick(page, "words.txt", bytes);
  await page.getByRole("alert").getByText(message).waitFor();
  expect(await field.inputValue()).toBe("sun, moon");
});

test("5,000 words of 30 characters are taken, and the rest are named", async () => {
  const { table, page } = await wordsSheet();
  const words = listOf(5002, "").map((word) => word.padEnd(30, "é"));
  await pick(page, "words.txt", Buffer.from(words.join("\n")));
  await sees(page, /5,?000 words read/);
  await sees(page, "Skipped: past the first 5,000 (2)");
  await press(page, "Use these alone");
  expect(words).toEqual(expect.arrayContaining(await dealt(page)));
  expect((await table.host.sync()).room.customWords).toBe(5000);
});

test("a long list is read when typing pauses, and cannot be used before then", async () => {
  const { page, field } = await wordsSheet();
  await page.clock.install();
  await pick(page, "words.txt", Buffer.from(listOf(3000).join("\n")));
  await sees(page, /3,?000 words read/);
  await page.clock.pauseAt(Date.now() + 15_000);
  await field.press("Control+End");
  await field.pressSequentially("\nsun\nmoon");
  await sees(page, "Reading the list…");
  expect(await page.getByRole("button", { name: "Use these alone" }).isDisabled()).toBe(true);
  await page.clock.resume();
  await sees(page, /3,?002 words read/);
});
