/** Each generator walks a page through a way to play that needs nobody else. */
import { dialog } from "./controls.ts";
import { card, press } from "./play.ts";
import { said } from "./said.ts";
import { closeSheet, pressTwice } from "./sheets.ts";

async function* solo(page) {
  await page.goto("/");
  await press(page, said("home.playNow", " "));
  await dialog(page).waitFor();
  yield "choosing a role";
  await page.locator(".solo-role").first().click();
  await page.locator(".prompt .clue").waitFor();
  yield "a computer's clue";
}

async function* daily(page) {
  // The date decides the words, the clues and the calendar.
  await page.clock.setFixedTime("2027-01-05T12:00Z");
  await page.goto("/daily");
  await card(page, 0).click();
  yield "the daily puzzle";
  await press(page, said("common.help"));
  await dialog(page).waitFor();
  yield "its rules";
  await closeSheet(page);
  const clues = await page.locator(".daily-clues li").count();
  for (let clue = 0; clue < clues; clue++) await pressTwice(page, said("daily.skip"));
  yield "the last chance";
  await pressTwice(page, said("daily.giveUp"));
  await dialog(page).waitFor();
  yield "the report";
  await closeSheet(page);
  yield "the puzzle laid open";
}

export const SOLO_SCENES = { solo, daily };
