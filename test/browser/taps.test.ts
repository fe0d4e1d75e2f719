/** A tap does what the player saw, whatever arrives meanwhile. */

import { expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { dealt } from "./support/company.ts";
import { board, clueField, clueNumber, confirmCard, higherNumber } from "./support/controls.ts";
import { resize, sightFaults } from "./support/measure.ts";
import { card, choose, press, sees } from "./support/play.ts";
import { openSheet } from "./support/sheets.ts";
import { countOf, stopClock, textOf } from "./support/shows.ts";

const device = useDevices();
const SUSPECT = "Q.Z.X.";
const timer = { clue: 900, guess: 900, firstClue: 0, enforce: true };

test("no question, warning or absence moves a phone's board", async () => {
  const table = await dealt({ timer });
  const page = await table.show(await device("phone", { locale: "es" }), "red-spymaster");
  await resize(page, "phone");
  const place = await board(page).boundingBox();
  async function stillAt(text) {
    await sees(page, text);
    expect(await board(page).boundingBox(), `${text}`).toEqual(place);
  }
  await clueField(page).fill("z".repeat(41));
  await stillAt("Una pista puede tener hasta 40 caracteres");
  await table.clue("red-spymaster");
  await table.move("red-operative", "guess", { card: table.cards("bystander")[0] });
  await table.move("blue-spymaster", "consult", { word: SUSPECT, number: 1 });
  await stillAt(`¿Vale la pista «${SUSPECT}»?`);
  await table.clue("blue-spymaster");
  await table.move("blue-operative", "guess", { card: table.cards("blue")[0] });
  await table.move("blue-operative", "ask-undo");
  await stillAt(/Dani pide deshacer/);
  await table.move("red-spymaster", "challenge");
  await stillAt("Decide tú, o espera a Bruno");
  await resize(page, { width: 640, height: 300 });
  expect(await sightFaults(page, ".ask, .ask *, .main")).toEqual([]);
  await resize(page, "phone");
  await table.move("red-spymaster", "withdraw");
  await table.seats["blue-operative"].close();
  await stillAt("Sustituir");
});

test("a question that has just appeared ignores a tap, and takes the next", async () => {
  const table = await dealt();
  await table.clue("red-spymaster");
  await table.move("red-operative", "guess", { card: table.cards("bystander")[0] });
  const page = await device("phone");
  await page.clock.install();
  await table.show(page, "blue-spymaster");
  await stopClock(page);
  await table.move("red-operative", "ask-undo");
  await page.getByRole("button", { name: "Allow", exact: true }).click({ force: true });
  await page.clock.resume();
  await press(page, "Refuse");
  await textOf(page, ".ticker").toBe("The take-back was refused");
  expect((await table.game()).undo.declined).toBe(true);
});

test("editing a clue withdraws the question about it, and a refresh keeps what was typed", async () => {
  const table = await dealt();
  const rival = table.seats["blue-spymaster"];
  const page = await table.show(await device("phone"), "red-spymaster");
  await clueField(page).fill(SUSPECT);
  await press(page, "Ask the rival");
  await textOf(page, ".verdict").toBe(`Asking the rival about “${SUSPECT} 1”…`);
  await clueField(page).fill("zigur");
  await rival.until(({ you }) => !you.consult);
  await card(page, table.cards("red")[0]).click();
  await higherNumber(page).click();
  await expect
    .poll(() => page.evaluate(() => localStorage["santo-y-sena.1.clue"]))
    .toContain('"number":2');

  await page.reload();
  expect(await clueField(page).inputValue()).toBe("zigur");
  expect(await clueNumber(page).textContent()).toBe("2");
  await countOf(page, '.card[aria-pressed="true"]').toBe(1);
  await clueField(page).fill("zigurat");
  await press(page, "Give clue");
  await rival.until(({ game }) => game.clue?.word === "zigurat" && game.clue.number === 2);
});

test("a confirmation stays under the finger, and a tap elsewhere calls it off", async () => {
  const table = await dealt({ mode: "two-keys" });
  await table.clue("red-side");
  const page = await table.show(await device("phone"), "red-side");
  await resize(page, "phone");
  const place = await page.getByRole("button", { name: "Invalid clue" }).boundingBox();
  await press(page, "Invalid clue");
  await sees(page, "costs a turn");
  expect(await page.getByRole("button", { name: "Tap again" }).boundingBox()).toEqual(place);
  await page.getByRole("heading").first().click();
  await textOf(page, ".toast").toBe("");
  expect((await table.game()).turnsLeft).toBe(9);
});

test("Tab from the board lands on the guess, before and after the first", async () => {
  const table = await dealt();
  await table.clue("red-spymaster");
  const page = await table.show(await device(), "red-operative");
  await choose(page, table.cards("red")[0]);
  await card(page, table.cards("red")[1]).click();
  await page.keyboard.press("Tab");
  await confirmCard(page).and(page.locator(":focus")).waitFor();
});

test("Back closes a sheet, and one that was closed by hand costs no extra Back", async () => {
  const page = await device("phone");
  await page.goto("/");
  await press(page, /^Play now/);
  await press(page, /^Guess/);
  await board(page).waitFor();
  await openSheet(page);
  await page.goBack();
  await countOf(page, "dialog").toBe(0);
  await openSheet(page, "help");
  await press(page, "Close");
  await countOf(page, "dialog").toBe(0);
  await page.goBack();
  await sees(page, "Create a room");
});
