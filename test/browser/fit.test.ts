import { describe, expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { clueField, sendClue } from "./support/controls.ts";
import { GAME_SCENES } from "./support/game-scenes.ts";
import { atEverySize, cardFaults, layoutFaults, resize, sightFaults } from "./support/measure.ts";
import { PAGE_SCENES } from "./support/page-scenes.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

// Spanish has longer sentences than English. languages.test.ts tries every language on a phone.
describe("at every size, in Spanish, all is in sight and large enough to tap", {
  timeout: 300_000,
}, () => {
  test.each(Object.entries({ ...GAME_SCENES, ...PAGE_SCENES }))("%s", async (_, scenes) => {
    const page = await device("phone", { locale: "es-MX" });
    for await (const scene of scenes(page, newTable, "es"))
      expect.soft(await atEverySize(page, layoutFaults), scene).toEqual([]);
  });
});

test.each([
  ["ja", "ぬらりひょん"],
  ["en", "extraterrestrial"],
])(
  "in %s, %s keeps to one line of a phone's prompt, beside Replace too",
  async (language, word) => {
    const table = await (await newTable({ language })).start();
    await table.act(table.host, "make-host", { person: table.rivalOperative.view.you.id });
    await table.clue({ word, number: 9, honour: true });
    const page = await table.show(await device("phone"), table.rivalOperative);
    const lines = async () => {
      await resize(page, "phone");
      return page
        .locator(".clue bdi")
        .evaluate((clue) => clue.offsetHeight / Number.parseFloat(getComputedStyle(clue).fontSize));
    };
    expect(await lines()).toBeLessThan(1.5);
    await table.operative.close();
    await page.getByRole("button", { name: "Replace" }).waitFor();
    expect(await lines()).toBeLessThan(1.5);
  },
);

describe("with the keyboard up, the board and the clue stay in sight", () => {
  const TYPING = ".card, .clue-form :is(input, .main)";

  async function typing() {
    const table = await (await newTable()).start();
    const page = await table.show(await device("phone"), table.spymaster);
    await clueField(page).fill("zigurat");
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
    const { y, height } = await sendClue(page).boundingBox();
    expect(y + height).toBeLessThanOrEqual(330);
    expect([...(await sightFaults(page, TYPING)), ...(await cardFaults(page))]).toEqual([]);
  });
});
