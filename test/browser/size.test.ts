import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { MAIN_DECKS } from "../../cli/content/main-decks.ts";
import { createRoom } from "../support/server.ts";
import { siteUrl, useDevices } from "./support/browser.ts";
import { dealt } from "./support/company.ts";
import { clueField, nameField } from "./support/controls.ts";
import { enter } from "./support/play.ts";
import { LOCALES } from "./support/said.ts";

const device = useDevices();

const OPENINGS = {
  async "name screen"(page) {
    await page.goto(`/${await createRoom(siteUrl())}`);
    await nameField(page).waitFor();
  },
  lobby: async (page) => enter(page, await createRoom(siteUrl()), "Begoña"),
  async "mid-game as spymaster"(page, language) {
    let table = await dealt({ language });
    // A card with ẞ fetches the font that has it, as Cyrillic does.
    while (table.host.view.game.cards.some(({ word }) => word.includes("ß")))
      table = await dealt({ language });
    await table.clue("red-spymaster");
    await table.move("red-operative", "guess", { card: table.cards("bystander")[0] });
    await table.show(page, "blue-spymaster");
    await clueField(page).waitFor();
  },
};

describe.each(LOCALES)("opening a room in %s", (language) => {
  test.each(Object.keys(OPENINGS))("%s fits the budget", async (name) => {
    const page = await device("phone", { locale: language });
    const requests = [];
    const addresses = [];
    page.on("request", (request) => requests.push(request));
    page.on("websocket", (socket) => addresses.push(socket.url()));
    await OPENINGS[name](page, language);
    await page.evaluate(() => document.fonts.ready);
    await page.waitForLoadState("networkidle");

    const bodies = (...types) =>
      Promise.all(
        requests
          .filter((request) => types.includes(request.resourceType()))
          .map(async (request) => (await request.response()).body()),
      );
    const files = await bodies("document", "script", "stylesheet");
    const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
    const fonts = (await bodies("font")).map((font) => font.length);
    console.log(
      `${language}, ${name}: ${bytes} B gzipped in ${files.length} files, font ${fonts} B`,
    );
    expect(bytes).toBeLessThanOrEqual(40_000);
    expect(fonts).toHaveLength(1);
    expect(fonts[0]).toBeLessThanOrEqual(25_000);
    addresses.push(...requests.map((request) => request.url()));
    const hosts = new Set(addresses.map((address) => new URL(address).host));
    expect([...hosts]).toEqual([new URL(siteUrl()).host]);
  });
});

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** Every run of some words in a row, whatever stands between them. */
const runsOf = (words, length) =>
  words.slice(length - 1).map((_, index) => words.slice(index, index + length).join(" "));

test("only a deck's own file holds its words, and no file the computers' knowledge", () => {
  const RUN = 10;
  const knowledge = filesIn("worker/content").filter((file) => file.includes("associations"));
  const sources = [
    ...Object.values(MAIN_DECKS).map((deck) => deck.join(" ")),
    ...knowledge.map((file) => readFileSync(file, "utf8")),
  ];
  const secret = new Set(sources.flatMap((text) => runsOf(wordsOf(text), RUN)));
  expect(knowledge.length).toBeGreaterThan(0);
  for (const file of filesIn("dist/web")) {
    // The computers' knowledge is also packed in binary files, which no word search would find.
    expect(file).toMatch(/(\.(html|js|css|woff2|svg|png|webmanifest)|_headers|_redirects)$/);
    if (/assets\/deck-/.test(file)) continue;
    const runs = runsOf(wordsOf(readFileSync(file, "utf8")), RUN);
    expect([file, runs.filter((run) => secret.has(run))]).toEqual([file, []]);
  }
});
