import { expect, test } from "vitest";
import { createRoom } from "../support/server.ts";
import { siteUrl, useDevices } from "./support/browser.ts";
import { dealt } from "./support/company.ts";
import { board } from "./support/controls.ts";
import { resize } from "./support/measure.ts";
import { luminance, pixelsOf } from "./support/pixels.ts";
import { sees } from "./support/play.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

const isFocused = (target) => target.evaluate((element) => element === document.activeElement);
const button = (page, name) => page.getByRole("button", { name }).first();
const focusIsOn = (page, selector) => page.locator(`${selector}:focus`).waitFor();

async function tabTo(target) {
  for (let presses = 0; !(await isFocused(target)); presses++) {
    expect(presses, `Tab never reaches ${target}`).toBeLessThan(40);
    await target.page().keyboard.press("Tab");
  }
}

async function activate(page, name) {
  await page.getByRole("button", { name, disabled: false }).first().waitFor();
  await tabTo(button(page, name));
  await page.keyboard.press("Enter");
}

/** Reads the board with the arrow keys, as a screen reader names it, up to the first match. */
async function seek(page, pattern) {
  await tabTo(page.locator('.card[tabindex="0"]'));
  for (const key of ["ArrowUp", "ArrowLeft"])
    for (let n = 0; n < 4; n++) await page.keyboard.press(key);
  for (let n = 0; n < 25; n++) {
    const name = await page.evaluate(() => document.activeElement.ariaLabel);
    if (pattern.test(name)) return name.split(",")[0];
    await page.keyboard.press("ArrowRight");
  }
  throw new Error(`No card is named ${pattern}`);
}

/** Collects what live regions say from now on. Returns a function that waits for a sentence. */
async function listen(page) {
  await page.evaluate(() => {
    const live = '[role="status"], [role="alert"], [aria-live="polite"]';
    window.heard = [];
    new MutationObserver((changes) => {
      for (const { target } of changes) {
        const region = (target.closest ? target : target.parentElement)?.closest(live);
        if (region?.checkVisibility()) window.heard.push(region.textContent);
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  return (text) =>
    expect
      .poll(() => page.evaluate(() => window.heard.join("\n").toLowerCase()))
      .toContain(text.toLowerCase());
}

test("two people play a whole game by keyboard, going by names and announcements", async () => {
  const code = await createRoom(siteUrl(), { language: "en", mode: "one-team" });
  const [spymaster, operative] = [await device(), await device()];
  for (const [seat, page] of Object.entries({ spymaster, operative })) {
    await page.goto(`/${code}`);
    await focusIsOn(page, "input");
    await page.keyboard.type(`${seat}\n`);
    await activate(page, `Sit here: Red ${seat}`);
    await focusIsOn(page, `[data-seat="red-${seat}"] h3`);
  }
  await activate(spymaster, "Start the game");
  await focusIsOn(spymaster, ".prompt");
  await board(operative).waitFor();
  const [spymasterHears, operativeHears] = [await listen(spymaster), await listen(operative)];
  expect(await board(operative).ariaSnapshot()).not.toMatch(/, (red|blue|byst|assa)/);

  async function giveClue(word) {
    await tabTo(spymaster.getByRole("textbox", { name: "Clue" }));
    await spymaster.keyboard.type(word);
    // One down from 1 is 0, which sets no cap on guesses.
    await activate(spymaster, "Lower number");
    await activate(spymaster, "Give clue");
    await focusIsOn(spymaster, ".prompt");
    await operativeHears(`your turn to guess${word}`);
  }
  async function guess(identity) {
    const word = await seek(spymaster, new RegExp(`, ${identity}$`));
    await seek(operative, new RegExp(`^${word}$`));
    await operative.keyboard.press("Space");
    await focusIsOn(operative, '.card[aria-pressed="true"]');
    await activate(operative, `Guess ${word}`);
    await operativeHears(`${word}: ${identity}`);
    await spymasterHears(`${word}: ${identity}`);
    await button(operative, `${word}, ${identity}, covered`).waitFor();
  }

  await giveClue("zigurat");
  await guess("bystander");
  await focusIsOn(operative, ".prompt");
  await spymasterHears("cover one blue agent");
  const covered = await seek(spymaster, /, blue agent$/);
  await spymaster.keyboard.press("Enter");
  await activate(spymaster, `Cover ${covered}`);
  await operativeHears(`${covered}: blue agent`);
  await spymasterHears("Your turn: give a clue");
  await giveClue("quetzal");
  for (let agents = 0; agents < 9; agents++) await guess("red agent");
  await operativeHears("Mission accomplished");
  await spymasterHears("Mission accomplished");

  await activate(operative, "Rematch");
  await sees(operative, "Waiting for a clue");
  await focusIsOn(operative, ".prompt");
});

test("closing a sheet gives the focus back, even after going from one sheet to another", async () => {
  const table = await (await newTable()).start();
  const page = await table.show(await device(), table.operative);
  for (const name of ["How to play", "Past games"]) {
    await activate(page, "Menu");
    await activate(page, name);
    await page.getByRole("dialog", { name }).locator(":focus").waitFor();
    await page.keyboard.press("Escape");
    await focusIsOn(page, '[aria-label="Menu"]');
  }
});

test.each(["light", "dark"])("in the %s theme, a card's focus ring stands out", async (theme) => {
  const table = await dealt();
  const page = await table.show(await device("laptop", { colorScheme: theme }), "red-operative");
  const first = page.locator('.card[tabindex="0"]');
  await resize(page, "laptop");
  const { x, y, width } = await first.boundingBox();
  const edge = [{ x, y: y - 4, width, height: 8 }];
  const [before] = await pixelsOf(page, edge);
  await tabTo(first);
  const [after] = await pixelsOf(page, edge);
  const changed = after.filter((pixel, n) => {
    const [a, b] = [pixel, before[n]].map((each) => luminance(each) + 0.05);
    return Math.max(a / b, b / a) >= 3;
  });
  expect(changed.length).toBeGreaterThan(width);
});
