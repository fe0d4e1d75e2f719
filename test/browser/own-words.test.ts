import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import {
  cards,
  chatField,
  dialog,
  inRoom,
  linkField,
  nameField,
  wordsField,
} from "./support/controls.ts";
import { sightFaults } from "./support/measure.ts";
import { press, sees, start } from "./support/play.ts";
import { closeSheet, openSheet, openWords, pressTwice } from "./support/sheets.ts";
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
  return { table, page, field: wordsField(page) };
}

const pick = (page, name, buffer) =>
  page.getByLabel(/\.txt/).setInputFiles({ name, buffer, mimeType: "text/plain" });

const entries = (page, name) =>
  page.getByRole("list", { name }).getByRole("listitem").allTextContents();

async function dealt(page) {
  await dialog(page).waitFor({ state: "detached" });
  await start(page);
  const printed = await page.locator(".word").allTextContents();
  return printed.map((word) => word.replaceAll("\u00ad", ""));
}

test("a short pasted list is previewed, can only be mixed, and is kept for next time", async () => {
  const { page, field } = await wordsSheet();
  const text = `abuela Rosa, ñoquis\nÑOQUIS\n${"x".repeat(31)}\nel Fiat rojo`;
  await field.fill(text);
  await sees(page, "3 words read · 22 more needed");
  expect(await entries(page, "Skipped as repeats")).toEqual(["ÑOQUIS"]);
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

test("closing the file picker with no file leaves the sheet open", async () => {
  const { page, field } = await wordsSheet();
  await page.getByLabel(/\.txt/).dispatchEvent("cancel", { bubbles: true });
  await field.fill("sun, moon");
  await sees(page, "2 words read");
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

const GLOSSARY = listOf(25, "das Haus").map((word, at) => [word, `house ${letters(at)}`]);
const asSheet = (rows) => rows.map((row) => row.join("\t")).join("\n");

test("a glossary's columns are picked, and its link opens ready to play in another browser", async () => {
  const { page, field } = await wordsSheet();
  await field.fill(asSheet(GLOSSARY));
  await page.getByRole("button", { name: /^Column 2/ }).click();
  expect((await entries(page, "Words of the list"))[24]).toBe(`${GLOSSARY[24][1]} `);
  await page.getByRole("button", { name: /^Column 1/ }).click();
  await sees(page, "Skipped as notes or other columns (25)");
  await page.getByLabel("Translation, shown").selectOption("Column 2");
  await page.getByLabel("List name").fill("Zu Hause");
  await page.getByLabel("List language").selectOption("Deutsch");
  await press(page, "Send a link");
  const link = await linkField(dialog(page)).inputValue();

  const pupil = await device("phone");
  await pupil.goto(link.slice(0, -8));
  await sees(pupil, "cut short");
  await pupil.goto(`${link}.`);
  await pupil.getByRole("heading", { name: "Zu Hause" }).waitFor();
  await nameField(pupil).fill("Eva");
  await press(pupil, "Play with this list");
  await inRoom(pupil);
  await openWords(pupil);
  await sees(pupil, "The room is playing with this list.");
  await closeSheet(pupil);

  const table = await newTable.at(new URL(pupil.url()).pathname.slice(1));
  await start(pupil);
  const { game } = await table.host.sync();
  expect(game.language).toBe("de");
  expect(game.cards.map(({ word, translation }) => [word, translation]).sort()).toEqual(
    GLOSSARY.toSorted(),
  );
  expect(await cards(pupil).first().textContent()).toContain(game.cards[0].translation);
});

test("on a phone, a pasted list's columns, its link and another table come into sight", async () => {
  const { page, field } = await wordsSheet();
  const inSight = async (selector) => {
    await page.locator(selector).waitFor();
    await expect.poll(() => sightFaults(page, selector)).toEqual([]);
  };
  await press(page, "Bring a list of your own");
  await field.fill(asSheet(GLOSSARY));
  await inSight(".column-row");
  await press(page, "Send a link");
  await inSight("dialog .share");
  await closeSheet(page);
  await openSheet(page, "settings");
  await press(page, "Another table like this");
  await inSight("dialog .share");
});

test("lists are kept apart, exported and deleted, and the one on show is the one played", async () => {
  const { page, field } = await wordsSheet();
  const [birds, fish] = [listOf(25), listOf(25, "pez")];
  await field.fill(birds.join("\n"));
  await press(page, "Use these alone");
  await dialog(page).waitFor({ state: "detached" });
  await openWords(page);
  await press(page, "New list");
  await field.fill(fish.map((word) => `- ${word}`).join("\n"));
  await sees(page, "Tidied (25)");
  await sees(page, "The room is not playing with these words yet.");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  expect(download.suggestedFilename()).toBe("List 2.txt");
  expect(readFileSync(await download.path(), "utf8")).toBe(`\ufeff${fish.join("\n")}\n`);

  await page.getByLabel("Saved lists").selectOption("List 1");
  await sees(page, "The room is playing with this list.");
  await pressTwice(page, "Delete");
  await page.reload();
  await openWords(page);
  expect(await page.getByLabel("Saved lists").getByRole("option").count()).toBe(1);
  await press(page, "Use these alone");
  expect((await dealt(page)).sort()).toEqual(fish.sort());
});

test("another table has the same settings and words, and no chat either", async () => {
  const table = await newTable({ spoken: true });
  const words = listOf(25);
  await table.act(table.host, "words", { words, use: "custom", name: "Aves" });
  const page = await table.show(await device("laptop"), table.host);
  await openSheet(page, "settings");
  await page.getByLabel("Turn chat and reactions off").click();
  await page
    .getByRole("checkbox", { name: "Turn chat and reactions off", checked: true })
    .waitFor();
  await press(page, "Another table like this");
  const code = (await linkField(dialog(page)).inputValue()).split("/").at(-1);
  await closeSheet(page);
  expect(await chatField(page).count()).toBe(0);

  const other = await (await newTable.at(code)).start();
  const [here, there] = [await table.host.sync(), await other.host.sync()];
  const { settings, list } = here.room;
  expect(there.room).toMatchObject({ settings, list, chatOff: true });
  expect(there.game.cards.map(({ word }) => word).sort()).toEqual(words.sort());
});
