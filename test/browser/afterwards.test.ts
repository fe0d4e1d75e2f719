import { expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { linkField } from "./support/controls.ts";
import { press, sees } from "./support/play.ts";
import { openSheet } from "./support/sheets.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

/** Two clues: the first is half understood, and the second leads to the assassin. */
async function playGame(table) {
  await table.start();
  const meant = table.cards(table.team).slice(0, 2);
  const [[bystander], [assassin]] = [table.cards("bystander"), table.cards("assassin")];
  await table.clue({ marks: meant });
  await table.guess(meant[0]);
  await table.guess(bystander);
  await table.clue({ word: "quetzal", number: 1 }, table.rival);
  await table.guess(assassin, table.rivalOperative);
  const words = (...cards) => cards.map((card) => table.word(card));
  return { meant: words(...meant), guessed: words(meant[0], bystander), last: words(assassin) };
}

async function chapter(page, title) {
  await page.locator(".replay h2", { hasText: title }).waitFor();
  const chips = (column) => page.locator(`.compare > :${column} .chip`).allTextContents();
  return {
    meant: await chips("first-child"),
    guessed: await chips("last-child"),
    covered: await page.locator(".replay .covered").count(),
  };
}

test("a finished game is stepped through, with what was meant beside what was guessed", async () => {
  const table = await newTable();
  const { meant, guessed, last } = await playGame(table);
  const page = await table.show(await device("phone"), table.operative);
  await press(page, "Review");
  expect(await chapter(page, "zigurat 2")).toEqual({ meant, guessed, covered: 2 });
  await press(page, "Next");
  expect(await chapter(page, "quetzal 1")).toEqual({ meant: [], guessed: last, covered: 3 });

  // A rematch does not snatch the review away.
  await table.start();
  await press(page, "Previous");
  await press(page, "Previous");
  expect(await chapter(page, "The deal")).toEqual({ meant: [], guessed: [], covered: 0 });
});

test("past games are listed and open by link for anybody, but a game in play does not", async () => {
  const table = await newTable();
  const { meant, guessed } = await playGame(table);
  await playGame(table);
  await table.start();
  const page = await table.show(await device(), table.operative);
  const sheet = await openSheet(page, "games");
  await sees(sheet, "Game 1");
  expect(await sheet.getByRole("button", { name: /^Game / }).count()).toBe(2);
  await press(sheet, "Game 1");
  const link = await linkField(page).inputValue();

  const stranger = await device("phone");
  await stranger.goto(link);
  expect(await chapter(stranger, "zigurat 2")).toEqual({ meant, guessed, covered: 2 });
  await stranger.goto(`/${table.code}/replay/3`);
  await sees(stranger, "That game is still in play");
  expect(await stranger.locator(".card").count()).toBe(0);
});
