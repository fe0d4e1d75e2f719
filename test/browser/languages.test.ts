import { describe, expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { textFaults } from "./support/clipping.ts";
import { board, inRoom, nameField } from "./support/controls.ts";
import { GAME_SCENES, LONG_CLUE, LONG_NAMES } from "./support/game-scenes.ts";
import { layoutFaults, resize } from "./support/measure.ts";
import { ROOM_NAME } from "./support/memory-scenes.ts";
import { PAGE_SCENES } from "./support/page-scenes.ts";
import { press, sees } from "./support/play.ts";
import { LOCALES, said } from "./support/said.ts";
import { openWords } from "./support/sheets.ts";
import { countOf } from "./support/shows.ts";
import { SOLO_SCENES } from "./support/solo-scenes.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

async function visitor(...languages) {
  const page = await device("phone", { locale: languages[0] });
  await page.addInitScript(
    (value) => Object.defineProperty(navigator, "languages", { value }),
    languages,
  );
  await page.goto("/");
  return page;
}

async function openRoom(page) {
  await press(page, said("home.create"));
  await nameField(page).fill("Ana");
  await press(page, said("common.enter"));
  await inRoom(page);
}

const cardsAreIn = (page, language) => countOf(board(page), `[lang=${language}]`).toBe(25);

test.each([
  [["pt-BR"], "pt", "Palavras: português"],
  [["de-AT", "en"], "de", "Wörter: Deutsch"],
  [["eu", "fr-CA", "es"], "fr", "Mots : français"],
  [["it", "de"], "de", "Wörter: Italienisch"],
])("a browser that asks for %j gets %s, and a room with %s", async (asked, locale, words) => {
  const page = await visitor(...asked);
  await openRoom(page);
  await page.getByRole("button", { name: words }).waitFor();
  expect(await page.locator("html").getAttribute("lang")).toBe(locale);
});

test("the switch offers five, a new room follows it, and says why it has no computers", async () => {
  const page = await visitor("en-GB");
  const picker = page.getByRole("combobox", { name: "Language" });
  await picker.waitFor();
  expect(await picker.getByRole("option").allTextContents()).toEqual([
    "Deutsch",
    "English",
    "Español",
    "Français",
    "Português",
  ]);
  await picker.selectOption("Deutsch");
  await sees(page, "Raum erstellen");
  await openRoom(page);
  const sheet = await openWords(page);
  const words = sheet.getByRole("combobox", { name: "Sprache der Wörter" });
  expect(await words.inputValue()).toBe("de");
  const note = sheet.getByText("Bots spielen nur mit Wörtern, auf Spanisch oder Englisch.");
  await note.waitFor();
  await words.selectOption("en");
  await note.waitFor({ state: "detached" });
});

test("Play now says which languages a computer knows, and lets the visitor choose", async () => {
  const page = await visitor("pt-PT");
  await press(page, /^Jogar já/);
  await sees(page, "O bot só joga em:");
  await page.getByRole("button", { name: "English", pressed: true }).waitFor();
  await press(page, "Español");
  await press(page, /^Adivinhar/);
  await cardsAreIn(page, "es");
});

test("the daily puzzle names its language, and keeps to the one last played", async () => {
  const page = await visitor("fr", "es");
  await press(page, "Défi du jour En espagnol");
  await cardsAreIn(page, "es");
  await press(page, "Historique");
  await sees(page, "Le défi n’existe pas en français.");
  await page.getByRole("link", { name: "English" }).click();
  await cardsAreIn(page, "en");
  await press(page, "Passer l’indice");
  await press(page, said("common.sure"));
  await page.goto("/");
  await press(page, "Défi du jour En anglais");
  await cardsAreIn(page, "en");
});

const TYPED = [...LONG_NAMES, LONG_CLUE, ROOM_NAME];

test("the search for clipped text finds each kind", async () => {
  const page = await device("phone");
  await page.setContent(`<style>p, input { width: 40px; font: 16px/20px sans-serif }</style>
    <p>Fits</p>
    <p style="overflow: hidden; text-overflow: ellipsis">Shortened</p>
    <p style="overflow: hidden">${LONG_CLUE}</p>
    <p>Overflowing</p>
    <p style="overflow-wrap: anywhere">Unbreakable</p>
    <p style="overflow: hidden; height: 20px">One two</p>
    <p style="position: fixed; left: 350px">Off</p>
    <input placeholder="Type in here">`);
  expect(await textFaults(page, TYPED)).toEqual([
    "“Shortened” is cut short",
    "“Overflowing” runs out of its box",
    "“Unbreakable” breaks a word",
    "“One two” loses a line",
    "“Off” leaves the screen",
    "“Type in here” is cut short",
  ]);
});

describe.each(LOCALES)("in %s, no text is clipped at 360 × 640", { timeout: 300_000 }, (locale) => {
  // A crowd adds names, and no sentence.
  const { crowd: _, ...all } = { ...GAME_SCENES, ...PAGE_SCENES, ...SOLO_SCENES };
  test.each(Object.entries(all))("%s", async (_, scenes) => {
    const page = await device("phone", { locale });
    for await (const scene of scenes(page, newTable, locale)) {
      await resize(page, scene.startsWith("TV") ? "tv" : "phone");
      const faults = [...(await textFaults(page, TYPED)), ...(await layoutFaults(page))];
      expect.soft(faults, scene).toEqual([]);
    }
  });
});
