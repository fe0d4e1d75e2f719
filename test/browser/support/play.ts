/** What players do, through the page alone. These work in either language. */

import { createRoom } from "../../support/server.ts";
import { siteUrl } from "./browser.ts";
import {
  board,
  cards,
  clueField,
  clueNumber,
  confirmCard,
  higherNumber,
  inRoom,
  nameField,
  sendClue,
  sitButton,
  startButton,
} from "./controls.ts";

/** Never a card: a name matches in part, and a deal may hold SWALLOW for "Allow", or CLOSET. */
export const press = (page, name) =>
  page.getByRole("button", { name }).and(page.locator(":not(.card)")).first().click();

export const sees = (page, text) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();

export const card = (page, index) => cards(page).nth(index);

export async function enter(page, code, name) {
  await page.goto(`/${code}`);
  await nameField(page).fill(name);
  await page.keyboard.press("Enter");
  await inRoom(page);
}

export async function sit(page, seat) {
  await sitButton(page, seat).click();
  await page.locator(`[data-seat="${seat}"][data-mine="true"]`).waitFor();
}

export async function start(host) {
  await startButton(host).click();
  await board(host).waitFor();
}

const NAMES = ["Ana", "Bruno", "Carla", "Dani", "Eva", "Fran"];

/** Makes a room and seats each page. The first is the host. */
export async function gather(pagesBySeat, settings = {}) {
  const code = await createRoom(siteUrl(), { language: "en", ...settings });
  for (const [index, [seat, page]] of Object.entries(pagesBySeat).entries()) {
    await enter(page, code, NAMES[index]);
    await sit(page, seat);
  }
  return code;
}

/** The uncovered cards that this page shows as having an identity. */
export async function cardsOf(page, identity) {
  await page.locator(".board .keyed").first().waitFor();
  return cards(page).evaluateAll(
    (all, wanted) => all.flatMap((each, index) => (each.matches(`.keyed.${wanted}`) ? index : [])),
    identity,
  );
}

/** The default clue is a word that resembles nothing in either deck. */
export async function giveClue(page, number = 1, word = "zigurat") {
  await clueField(page).fill(word);
  const shown = Number(await clueNumber(page).textContent()) || 0;
  for (let n = shown; n < number; n++) await higherNumber(page).click();
  await sendClue(page).click();
  await page.locator(".prompt .clue").waitFor();
}

/** Picks a card and confirms it: a guess, or a spymaster's cover. */
export async function choose(page, index) {
  const chosen = card(page, index);
  await chosen.click();
  // In Two keys, a card that one side has missed already has that mark before this answer.
  const answered = (await chosen.locator(".missed").count())
    ? ".covered"
    : ".covered, :has(.missed)";
  await confirmCard(page).click();
  await chosen.and(page.locator(answered)).waitFor();
}
