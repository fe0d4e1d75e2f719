import { describe, expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { GAME_SCENES } from "./support/game-scenes.ts";
import { atEverySize, cardFaults, controlFaults, resize, sightFaults } from "./support/measure.ts";
import { PAGE_SCENES } from "./support/page-scenes.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

const IN_PLAY =
  ".card, .prompt h1, .clue > *, .tally > *, .ask, .bar button, .dock :is(button, input, .role)";
const ON_TV =
  ".card, .prompt h1, .clue > *, .tally > *, .paper, .seat, .watchers, .log, .tv p:not(.log *, .prompt *, .paper *)";

async function faultsOf(page) {
  const has = async (selector) => (await page.locator(selector).count()) > 0;
  if (await has(".tv")) return sightFaults(page, ON_TV);
  const faults = await controlFaults(page);
  if (await has(".replay"))
    faults.push(...(await sightFaults(page, ".replay :is(button, h2, .compare)")));
  else if (await has("body:not(:has(dialog)) .play"))
    faults.push(...(await sightFaults(page, IN_PLAY)), ...(await cardFaults(page)));
  return faults;
}

// Spanish has the longer sentences, so it is the harder case.
describe("at every size, in Spanish, all is in sight and large enough to tap", {
  timeout: 300_000,
}, () => {
  test.each(Object.entries({ ...GAME_SCENES, ...PAGE_SCENES }))("%s", async (_, scenes) => {
    const page = await device("phone", { locale: "es-MX" });
    for await (const scene of scenes(page, newTable, "es"))
      expect.soft(await atEverySize(page, faultsOf), scene).toEqual([]);
  });
});

describe("with the keyboard up, the board and the clue stay in sight", () => {
  const TYPING = ".card, .clue-form :is(input, .main)";

  async function typing() {
    const table = await (await newTable()).start();
    const page = await table.show(await device("phone"), table.spymaster);
    await page.locator(".clue-form input").fill("zigurat");
    return page;
  }

  test("where the keyboard shrinks the page, as on Android", async () => {
    const page = await typing();
    await resize(page, { width: 360, height: 330 });
    expect([...(await sightFaults(page, TYPING)), ...(await cardFaults(page))]).toEqual([]);
  });

  test("where the keyboard lies over the page, as on iOS", async () => {
    const page = await typing();
    await page.evaluate(() => {
      Object.defineProperty(visualViewport, "height", { value: 330 });
      visualViewport.dispatchEvent(new Event("resize"));
    });
    const { y, height } = await page.locator(".clue-form .main").boundingBox();
    expect(y + height).toBeLessThanOrEqual(330);
    expect([...(await sightFaults(page, TYPING)), ...(await cardFaults(page))]).toEqual([]);
  });
});
