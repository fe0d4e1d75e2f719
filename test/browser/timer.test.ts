import { expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { dealt } from "./support/company.ts";
import { press, sees } from "./support/play.ts";
import { countOf, textOf } from "./support/shows.ts";

const device = useDevices();
const HOUR = 3_600_000;

async function secondsOn(page) {
  const text = await page.getByRole("timer").textContent();
  const [, minutes, seconds] = /(\d+):(\d\d)/.exec(text);
  return minutes * 60 + Number(seconds);
}

test.each([3, -3])(
  "a device %i hours out shows the true time, and the turn ends",
  async (hours) => {
    const table = await dealt({ timer: { clue: 600, guess: 5, firstClue: 60, enforce: true } });
    const page = await device("phone");
    await page.clock.install({ time: Date.now() + hours * HOUR });
    await table.show(page, "red-operative");
    const { endsAt } = (await table.game()).clock;
    const error = async () => Math.abs((await secondsOn(page)) - (endsAt - Date.now()) / 1000);
    await expect.poll(error).toBeLessThan(10);

    await table.clue("red-spymaster");
    await textOf(page, ".ticker").toBe("Time ran out");
    await textOf(page, ".prompt").toMatch(/^Waiting for a clue/);
    expect((await table.game()).team).toBe("blue");
    expect(await secondsOn(page)).toBeGreaterThan(500);
  },
);

test("the host pauses the glass and resumes it", async () => {
  const table = await dealt({ timer: { clue: 600, guess: 600, firstClue: 0, enforce: true } });
  const page = await device("phone");
  await page.clock.install();
  await table.show(page, "red-spymaster");
  await press(page, "Pause");
  await textOf(page, ".hourglass").toContain("Paused");
  const held = await secondsOn(page);
  await page.clock.fastForward(20_000);
  expect(await secondsOn(page)).toBe(held);
  await press(page, "Resume");
  await expect.poll(() => secondsOn(page)).toBeLessThan(held);
  expect(await secondsOn(page)).toBeGreaterThan(held - 20);
});

test("with no timer, a nudge turns a glass that only warns", async () => {
  const table = await dealt();
  const page = await device("phone");
  await page.clock.install();
  await table.show(page, "blue-operative");
  await countOf(page, ".hourglass").toBe(0);
  await press(page, "Give 1 minute");
  await textOf(page, ".hourglass").toMatch(/^(1:00|0:[3-5]\d)$/);
  expect((await table.game()).clock).toMatchObject({ total: 60_000, nudge: true });
  await page.clock.fastForward(60_000);
  await sees(page, "Time's up");
  await table.clue("red-spymaster");
  await countOf(page, ".hourglass").toBe(0);
});
