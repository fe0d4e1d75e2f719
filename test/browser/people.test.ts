import { expect, test } from "vitest";
import { createRoom } from "../support/server.ts";
import { siteUrl, useDevices } from "./support/browser.ts";
import { board, dialog, inRoom } from "./support/controls.ts";
import { card, press, sees } from "./support/play.ts";
import { openSheet } from "./support/sheets.ts";
import { countOf } from "./support/shows.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

const figureIn = (page, place, figure) =>
  page.locator(`${place} .portrait[style*="--figure: ${figure};"]`).first().waitFor();

async function onTv({ code }) {
  const tv = await device("tv");
  await tv.goto(`/${code}/tv`);
  await board(tv).waitFor();
  return tv;
}

/** Keeps what floats by, so that a slow machine misses none. */
async function watchFloaters(page) {
  await page.evaluate(() => {
    window.floated = new Set();
    new MutationObserver(() => {
      for (const each of document.querySelectorAll(".floater")) window.floated.add(each);
    }).observe(document.body, { childList: true, subtree: true });
  });
  const texts = () => page.evaluate(() => [...window.floated].map((each) => each.textContent));
  return expect.poll(texts);
}

test("a chosen figure shows in seats, chat, pointers, standings, the TV and the next room", async () => {
  const table = await newTable({ mode: "one-team" });
  const [ana, bruno] = table.clients;
  await table.act(bruno, "figure", { figure: 33 });
  await table.act(ana, "figure", { figure: 32 });
  const page = await table.show(await device(), bruno);
  const sheet = await openSheet(page, "figure");
  await sheet.getByRole("button", { name: "Frog", pressed: true }).waitFor();
  await sheet.getByRole("button", { name: "Fox, taken by Ana", disabled: true }).waitFor();
  await press(page, "Octopus");
  await dialog(page).waitFor({ state: "detached" });
  await figureIn(page, '[data-seat="red-operative"]', 8);

  await (await table.start()).clue();
  const tv = await onTv(table);
  await table.act(bruno, "chat", { text: "this one?" });
  await card(page, 3).click();
  for (const place of [".chat", ".card"]) await figureIn(page, place, 8);
  await figureIn(tv, ".card", 8);
  await figureIn(tv, "main", 32);
  await table.guess(table.cards("assassin")[0]);
  await page.reload();
  await openSheet(page, "standings");
  await figureIn(page, 'tr[data-mine="true"]', 8);

  await page.goto(`/${await createRoom(siteUrl())}`);
  await inRoom(page);
  await figureIn(page, ".person", 8);
});

test("reactions float on the table and the TV, but a spymaster's reach no guesser", async () => {
  const table = await (await newTable({ mode: "one-team" })).start();
  await table.clue();
  const guesser = await table.show(await device(), table.operative);
  const giver = await table.show(await device(), table.spymaster);
  const pages = [guesser, await onTv(table), giver];
  const [atTable, atTv, atGiver] = await Promise.all(pages.map(watchFloaters));
  await press(giver, /^React$/);
  await sees(giver, "only those who have seen your key see your reactions");
  await press(giver, "Oh no");
  await atGiver.toEqual(["AnaOh no"]);
  await press(guesser, /^React$/);
  await press(guesser, "Ha ha");
  for (const seen of [atTable, atTv]) await seen.toEqual(["BrunoHa ha"]);
  await atGiver.toEqual(["AnaOh no", "BrunoHa ha"]);
  await countOf(guesser, ".floater").toBe(0);

  await table.act(table.host, "allow-chat", { allowed: false });
  await countOf(guesser, ".tray, .react").toBe(0);
});

test.each(["reduce", "no-preference"])(
  "with motion set to %s, a reaction neither moves the board nor takes a card's tap",
  async (reducedMotion) => {
    const table = await (await newTable({ mode: "one-team" })).start();
    await table.clue();
    const page = await device("phone", { reducedMotion });
    await page.clock.install();
    await table.show(page, table.operative);
    await board(page).waitFor();
    const place = await board(page).boundingBox();
    await press(page, /^React$/);
    const tray = page.getByRole("group", { name: "Reactions" });
    await tray.getByRole("button", { name: "Hmm…" }).waitFor();
    const { y, height } = await tray.boundingBox();
    expect(y + height).toBeLessThanOrEqual(place.y);

    await table.act(table.operative, "react", { reaction: "think" });
    await page.locator(".floaters").waitFor({ state: "attached" });
    await page.clock.pauseAt(Date.now() + 3500);
    for (let n = 0; n < 3; n++) await table.act(table.operative, "react", { reaction: "gasp" });
    const floater = page.locator(".floater").nth(2);
    const style = await floater.evaluate((each) => getComputedStyle(each).animationName);
    expect(style).toBe(reducedMotion === "reduce" ? "none" : "float");
    expect(await board(page).boundingBox()).toEqual(place);
    if (reducedMotion === "reduce") {
      const lowest = await page.locator(".floater").first().boundingBox();
      const button = await page.getByRole("button", { name: "Pick a card" }).boundingBox();
      expect(lowest.y + lowest.height).toBeLessThanOrEqual(button.y);
    }
    // The layer covers the whole screen, and so every card.
    const last = await card(page, 24).boundingBox();
    await page.touchscreen.tap(last.x + last.width / 2, last.y + last.height / 2);
    await card(page, 24).and(page.locator('[aria-pressed="true"]')).waitFor();

    await page.clock.runFor(7000);
    await countOf(page, ".tray, .floater").toBe(0);
  },
);
