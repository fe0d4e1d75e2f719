/** Choosing a figure, and reacting. */

import { LONG_NAMES } from "./game-scenes.ts";
import { press } from "./play.ts";
import { said } from "./said.ts";
import { closeSheet, openSheet } from "./sheets.ts";

export async function* people(page, newTable, language) {
  const timer = { clue: 900, guess: 900, firstClue: 0, enforce: false };
  const table = await (await newTable({ language, timer }, LONG_NAMES)).start();
  await table.clue();
  await table.show(page, table.operative);
  await openSheet(page, "figure");
  yield "figures";
  await closeSheet(page);
  // The tray and the reactions would leave before they had been looked at.
  await page.evaluate(() => {
    const later = window.setTimeout;
    window.setTimeout = (task, ms) => (ms >= 3000 ? 0 : later(task, ms));
    window.setInterval = () => 0;
  });
  await press(page, said("common.react"));
  await page.locator(".tray button").first().click();
  await page.locator(".floater").waitFor();
  await table.act(table.rivalOperative, "react", { reaction: "gasp" });
  await page.locator(".floater").nth(1).waitFor();
  yield "reactions";
}
