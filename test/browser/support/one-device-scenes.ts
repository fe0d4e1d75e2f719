/** A device that is passed round, from choosing the cards to the end. */
import { card, cardsOf } from "./play.ts";

export async function* oneDevice(page) {
  const go = () => page.locator(":is(.device-start, .action-bar) .main").click();
  const ready = () => page.locator(".hand-over .main").click();
  const handOver = () => page.locator(".hand-over").waitFor();
  await page.goto("/play");
  await page.locator(".device-start").waitFor();
  yield "choosing a game for one device";
  await go();
  await handOver();
  yield "passing it to the spymaster";
  await ready();
  await page.locator(".peek").focus();
  await page.keyboard.down("Space");
  const [[bystander], [assassin]] = [
    await cardsOf(page, "bystander"),
    await cardsOf(page, "assassin"),
  ];
  yield "holding the key open";
  await page.keyboard.up("Space");
  for (let n = 1; n < 9; n++) await page.locator("output + button").click();
  await go();
  await handOver();
  yield "passing it to the guessers";
  await ready();
  await card(page, bystander).click();
  yield "guessing on one device";
  await go();
  await handOver();
  yield "passing it on after a miss";
  await ready();
  await go();
  await ready();
  await card(page, assassin).click();
  await go();
  await page.locator(".award").first().waitFor();
  yield "the end on one device";
}
