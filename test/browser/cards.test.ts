import { expect, test } from "vitest";
import { deckWords } from "../../worker/content/decks.ts";
import { useDevices } from "./support/browser.ts";
import { board, cards, clueField, sendClue } from "./support/controls.ts";
import { cardFaults, resize, sightFaults } from "./support/measure.ts";
import { card, choose, giveClue, sees, start } from "./support/play.ts";
import { closeSheet, openWords } from "./support/sheets.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

/** The names of the files that a page asks for, as they come. */
function filesOf(page) {
  const files = [];
  page.on("request", (request) => files.push(request.url().split("/").at(-1)));
  return (pattern) => [...new Set(files)].filter((file) => pattern.test(file));
}

/** A One team room whose host has the Words sheet open on a phone. */
async function choosing(options) {
  const table = await newTable({ mode: "one-team" });
  const host = await device("phone", options);
  const fetched = filesOf(host);
  await table.show(host, table.host);
  return { table, host, fetched, sheet: await openWords(host) };
}

const soon = (read) => expect.poll(read);

const settingsOf = async (table) => (await table.host.sync()).room.settings;

test("a Russian game is chosen, printed in its own font, refereed and won", async () => {
  const { table, host, sheet, fetched } = await choosing();
  expect(fetched(/woff2$/)).toHaveLength(1);
  await sheet.getByRole("combobox", { name: "Language of the words" }).selectOption("Русский");
  await soon(() => settingsOf(table)).toMatchObject({ language: "ru", decks: ["ru"] });
  await closeSheet(host);
  await start(host);
  const [spymaster, operative] = table.clients;
  const words = (await spymaster.sync()).game.cards.map(({ word }) => word);
  expect(deckWords("ru")).toEqual(expect.arrayContaining(words));
  expect(await cards(host).allInnerTexts()).toEqual(words.map((word) => word.toUpperCase()));
  expect(await board(host).locator('[lang="ru"][translate="no"] > [dir]').count()).toBe(25);
  await resize(host, "phone");
  expect(await cardFaults(host)).toEqual([]);
  expect(fetched(/cyrillic|latin-ext/)).toEqual([expect.stringContaining("cyrillic")]);

  await clueField(host).fill(words[0].toUpperCase());
  await host.locator('.verdict[data-verdict="refused"]').waitFor();
  await giveClue(host, 9, "зиккурат");
  const guesser = await table.show(await device("phone"), operative);
  for (const agent of table.cards("red", spymaster)) await choose(guesser, agent);
  expect((await spymaster.sync()).game.outcome).toMatchObject({ winner: "all", score: 8 });
});

test("packs ticked in quick succession are all dealt, and a guest sees which", async () => {
  const { table, host, sheet } = await choosing();
  const pack = (scope, name) => scope.getByRole("checkbox", { name });
  await pack(sheet, "Main deck").click();
  await sees(host, "a game needs at least one");
  const samples = sheet.locator("label", { hasText: "Food and drink" }).locator(".word");
  await samples.nth(3).waitFor();
  expect(deckWords("en-food")).toEqual(expect.arrayContaining(await samples.allTextContents()));
  // All three are sent before the room has answered the first.
  const boxes = ["Food and drink", "Sports", "Main deck"].map((name) => pack(sheet, name));
  await host.evaluate(
    async (boxes) => {
      for (const box of boxes) await Promise.resolve(box.click());
    },
    await Promise.all(boxes.map((box) => box.elementHandle())),
  );
  const decks = ["en-food", "en-sports"];
  await soon(() => settingsOf(table)).toMatchObject({ decks });

  const guest = await openWords(await table.show(await device("phone"), table.clients[1]));
  await pack(guest, "Sports").waitFor();
  expect(await guest.getByRole("checkbox", { checked: true, disabled: true }).count()).toBe(2);

  await closeSheet(host);
  await start(host);
  const dealt = await host.locator(".board .word").allTextContents();
  expect(decks.flatMap(deckWords)).toEqual(expect.arrayContaining(dealt));
  for (const id of decks) expect(dealt.some((word) => deckWords(id).includes(word))).toBe(true);
});

test("a picture game on the short board is named in each viewer's language", async () => {
  const { table, host, sheet, fetched } = await choosing();
  expect(fetched(/picture-|pictures/)).toEqual([]);
  await sheet.getByRole("button", { name: "Pictures" }).click();
  await sheet.getByRole("radio", { name: "Two combined" }).click();
  await soon(() => settingsOf(table)).toMatchObject({ decks: ["picture-pairs"], board: "5x4" });
  await closeSheet(host);
  await start(host);
  const [spymaster, operative] = table.clients;
  const { game } = await spymaster.sync();

  const guesser = await device("phone", { locale: "es" });
  const guesserFetched = filesOf(guesser);
  await table.show(guesser, operative);
  await soon(() => board(guesser).locator("image").count()).toBe(40);
  expect(guesserFetched(/^picture-.*svg$/)).toHaveLength(40);
  expect(await sightFaults(guesser, ".card")).toEqual([]);

  const [agent, ...others] = table.cards("red", spymaster);
  const place = "ABCDE"[agent % 5] + (Math.floor(agent / 5) + 1);
  const nameIn = async (locale) => {
    const { names, pair } = (await import(`../../web/locales/${locale}/pictures.ts`)).texts;
    return pair(...game.cards[agent].word.split("+").map((id) => names[id]));
  };
  expect(await card(guesser, agent).getAttribute("aria-label")).toBe(
    `${place}, ${await nameIn("es")}`,
  );

  await card(guesser, 12).focus();
  for (const _ of [1, 2]) await guesser.keyboard.press("ArrowDown");
  expect(await guesser.locator(":focus").innerText()).toBe("C4");

  // The name of something shown is a legal clue.
  const shown = game.cards.flatMap(({ word }) => word.split("+")).find((id) => /^[a-z]+$/.test(id));
  await giveClue(host, 8, shown);
  await choose(guesser, agent);
  await sees(guesser, `${place} ${await nameIn("es")}`);
  await sees(host, `${place} ${await nameIn("en")}`);
  for (const other of others) await choose(guesser, other);
  await sees(host, "7 points of 7");

  await host.goto(`/${table.code}/replay/1`);
  await soon(() => board(host).locator("image").count()).toBe(40);
  await sees(host, `${place} ${await nameIn("en")}`);
});

test("Two keys has one board, so its picker asks for no size", async () => {
  const { table, sheet } = await choosing();
  const sizes = sheet.getByRole("group", { name: "Board size" });
  await sizes.waitFor();
  await table.act(table.host, "settings", { settings: { mode: "two-keys" } });
  await soon(() => sizes.count()).toBe(0);
});

test("pictures that do not come are named, and are drawn once they do", async () => {
  const table = await (await newTable({ decks: ["pictures"], board: "5x4" })).start();
  const page = await device("phone");
  await page.route("**/picture-*.svg", (route) => route.abort());
  await table.show(page, table.operative);
  const { names } = (await import("../../web/locales/en/pictures.ts")).texts;
  await card(page, 0).getByText(names[table.word(0)]).waitFor();
  await page.unrouteAll();
  await soon(() => board(page).locator("image").count()).toBe(20);
});

test("the Enter that ends a kana composition does not send the clue", async () => {
  const table = await (await newTable({ language: "ja" })).start();
  const page = await table.show(await device("laptop"), table.spymaster);
  const keyboard = await page.context().newCDPSession(page);
  await clueField(page).focus();
  await keyboard.send("Input.imeSetComposition", {
    text: "ぬ",
    selectionStart: 1,
    selectionEnd: 1,
  });
  await sendClue(page).waitFor();
  await page.keyboard.press("Enter");
  await keyboard.send("Input.insertText", { text: "ぬらりひょん" });
  await page.keyboard.press("Enter");
  await soon(async () => (await table.operative.sync()).game.clue?.word).toBe("ぬらりひょん");
});

test("own words keep their spelling and direction, and break at a syllable", async () => {
  const table = await newTable({ language: "de" });
  const words = ["die Straße", "Fußgängerüberweg", "שלום עולם!"];
  const translations = ["street", "pedestrian crossing", ""];
  await table.act(table.host, "words", { words, translations, use: "mixed" });
  const page = await table.show(await device("phone"), (await table.start()).operative);
  const printed = (name) => board(page).getByRole("button", { name }).locator(".word");
  expect(await printed("die Straße, street").innerText()).toBe("DIE STRAẞE");
  expect(await printed(words[2]).evaluate((word) => word.matches(":dir(rtl)"))).toBe(true);
  await soon(() => printed(words[1]).textContent()).toBe(
    "Fuẞ\u00adgän\u00adger\u00adüber\u00adweg",
  );
  await resize(page, "phone");
  expect(await cardFaults(page, { mayBreak: true })).toEqual([]);
  await sees(page, "pedestrian crossing");
});
