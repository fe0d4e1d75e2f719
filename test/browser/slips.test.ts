/** Small things that people do, none of which may lose what they chose or typed. */

import { expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { chatField, confirmCard, higherNumber, nameField } from "./support/controls.ts";
import { card, press, sees } from "./support/play.ts";
import { openSheet } from "./support/sheets.ts";
import { countOf, stopClock, textOf } from "./support/shows.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();
const more = (page) => higherNumber(page).click();

test("spoken clues show as the sofa in any mode, and can be turned off there", async () => {
  const table = await newTable({ spoken: true, mode: "one-team" });
  const page = await table.show(await device(), table.host);
  await page.getByRole("button", { name: "Together", pressed: true }).waitFor();
  await press(page, "Apart");
  await table.host.until(({ room }) => !room.settings.spoken);
  expect(table.host.view.room.settings.mode).toBe("one-team");
});

test("a clue that awaits the rival survives a refresh, and a new number is asked again", async () => {
  const table = await (await newTable()).start();
  await table.act(table.spymaster, "consult", { word: "Q.Z.X.", number: 2 });
  const page = await table.show(await device(), table.spymaster);
  await textOf(page, ".verdict").toBe("Asking the rival about “Q.Z.X. 2”…");
  await more(page);
  await press(page, "Ask the rival");
  await table.rival.until(({ you }) => you.consult?.number === 3);
});

test("marking cards keeps an unlimited number", async () => {
  const table = await (await newTable()).start();
  const page = await table.show(await device(), table.spymaster);
  for (let taps = 0; taps < 9; taps++) await more(page);
  await card(page, table.cards(table.team)[0]).click();
  await countOf(page, '.card[aria-pressed="true"]').toBe(1);
  await textOf(page, ".clue-form output").toBe("∞");
});

test("a half-typed chat line outlasts the deal", async () => {
  const table = await newTable();
  const page = await table.show(await device(), table.host);
  await page.getByLabel("Message").fill("wait for m");
  await table.start();
  expect(await chatField(page).inputValue()).toBe("wait for m");
});

test("a selection dragged out of a sheet leaves it open, and a tap outside closes it", async () => {
  const table = await newTable();
  const page = await table.show(await device(), table.host);
  await nameField(await openSheet(page)).hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await countOf(page, "dialog").toBe(1);
  await page.mouse.click(5, 5);
  await countOf(page, "dialog").toBe(0);
});

test("a link from another device works in a tab that already has the room", async () => {
  const table = await newTable();
  const page = await table.show(await device(), await table.join("Eva"));
  const token = "a".repeat(32);
  await table.host.must("transfer", { token });
  await page.goto(`/${table.code}#move=${token}`);
  await press(page, "Play as Ana");
  await countOf(page, '[data-seat="red-spymaster"][data-mine="true"]').toBe(1);
});

test("the tab stops calling a player who has gone home", async () => {
  const page = await device();
  const table = await (await newTable()).start();
  await table.show(page, table.spymaster);
  await expect.poll(() => page.title()).toContain("Your turn");
  await (await openSheet(page)).getByText("Home").click();
  await expect.poll(() => page.title()).toBe("Santo y Seña");
});

test("a second tap on a guess neither ends the turn nor skips the ending", async () => {
  const table = await (await newTable()).start();
  await table.clue();
  const page = await device("phone");
  await page.clock.install();
  await table.show(page, table.operative);
  for (const [identity, button] of [
    [table.team, "End turn"],
    ["assassin", "Rematch"],
  ]) {
    await card(page, table.cards(identity)[0]).click();
    await confirmCard(page).waitFor();
    await stopClock(page);
    await press(page, /^Guess /);
    const next = page.getByRole("button", { name: button });
    // An ending that is still being fetched needs the page's timers, so the clock creeps on.
    const shown = () => page.clock.runFor(20).then(() => next.count());
    await expect.poll(shown).toBe(1);
    await next.click({ force: true });
    await page.clock.resume();
  }
  await sees(page, "The assassin was uncovered");
  const { game } = await table.host.sync();
  expect([game.number, ...game.log.map(({ type }) => type)]).toEqual([1, "clue", "guess", "guess"]);
});

test("a pasted TV link opens the TV", async () => {
  const { code } = await newTable();
  const page = await device();
  await page.goto("/");
  await page.getByLabel("Room code or link").fill(`https://play.example.com/${code}/tv`);
  await page.keyboard.press("Enter");
  await countOf(page, ".tv").toBe(1);
});
