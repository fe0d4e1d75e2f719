import { expect } from "vitest";

/** Assertions that wait for the page: `await textOf(page, ".prompt").toContain("…")`. */
export const textOf = (page, selector) =>
  expect.poll(async () => (await page.locator(selector).allTextContents()).join("\n"));

export const countOf = (page, selector) => expect.poll(() => page.locator(selector).count());

export const wordsOn = (page) => page.locator(".board .word").allTextContents();

export const storedBy = (page) => page.evaluate(() => ({ ...localStorage }));

/** Headless pages are always in view, so the page is told otherwise. */
export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** Stops a clock that was installed before the page loaded, so that only `runFor` moves it. */
export async function stopClock(page) {
  const now = await page.evaluate(() => Date.now());
  // With the date fixed, the moment to pause at cannot slip into the past on a busy machine.
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
}
