/** What players do, through the page alone. These work in either language. */
import { createRoom } from "../../support/server.ts";
import { siteUrl } from "./browser.ts";

export const press = (page, name) => page.getByRole("button", { name }).first().click();

export const sees = (page, text) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();

export const card = (page, index) => page.locator(".board .card").nth(index);

export async function enter(page, code, name) {
  await page.goto(`/${code}`);
  await page.locator(".slip input").fill(name);
  await page.keyboard.press("Enter");
  await page.locator(".lobby, .play").waitFor();
}

export async function sit(page, seat) {
  await page.locator(`[data-seat="${seat}"] .solid`).click();
  await page.locator(`[data-seat="${seat}"][data-mine="true"]`).waitFor();
}

export async function start(host) {
  await host.locator(".lobby footer .main").click();
  await host.locator(".board").waitFor();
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
  return page
    .locator(".board .card")
    .evaluateAll(
      (cards, wanted) =>
        cards.flatMap((each, index) => (each.matches(`.keyed.${wanted}`) ? index : [])),
      identity,
    );
}

/** The default clue is a word that resembles nothing in either deck. */
export async function giveClue(page, number = 1, word = "zigurat") {
  await page.locator(".clue-form input").fill(word);
  const shown = Number(await page.locator(".clue-form output").textContent()) || 0;
  for (let n = shown; n < number; n++) await page.locator(".clue-form output + button").click();
  await page.locator(".clue-form .main").click();
  await page.locator(".prompt .clue").waitFor();
}

/** Picks a card and confirms it: a guess, or a spymaster's cover. */
export async function choose(page, index) {
  await card(page, index).click();
  await page.locator(".dock .main").click();
  await card(page, index).and(page.locator(".covered, :has(.missed)")).waitFor();
}
