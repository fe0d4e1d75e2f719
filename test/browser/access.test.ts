import { describe, expect, test } from "vitest";
import { faintText, violations } from "./support/audit.ts";
import { useDevices } from "./support/browser.ts";
import { GAME_SCENES } from "./support/game-scenes.ts";
import { resize } from "./support/measure.ts";
import { PAGE_SCENES } from "./support/page-scenes.ts";
import { luminance, pixelsOf } from "./support/pixels.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

describe("no WCAG 2.2 AA violation and no faint text, light or dark", { timeout: 300_000 }, () => {
  test.each(Object.entries({ ...GAME_SCENES, ...PAGE_SCENES }))("%s", async (_, scenes) => {
    const page = await device("phone");
    const sizes = ["phone", "laptop"];
    for await (const scene of scenes(page, newTable, "en")) {
      // Each scene is seen in both themes and both layouts. The pairing alternates.
      sizes.reverse();
      for (const [index, colorScheme] of ["light", "dark"].entries()) {
        await page.emulateMedia({ colorScheme });
        await resize(page, scene.startsWith("TV") ? "laptop" : sizes[index]);
        const faults = [...(await violations(page)), ...(await faintText(page))];
        expect.soft(faults, `${scene}, ${colorScheme}`).toEqual([]);
      }
    }
  });
});

/** The share of pixels that are light in one picture and dark in the other. */
const difference = (a, b) => a.filter((light, n) => light !== b[n]).length / a.length;

test.each([
  ["classic", "light"],
  ["classic", "dark"],
  ["two-keys", "light"],
  ["shared", "light", ["picture-pairs"]],
])(
  "a %s key can be read with no colour at all, in the %s theme",
  async (mode, colorScheme, decks) => {
    const table = await (await newTable({ mode, decks })).start();
    const page = await table.show(await device("phone", { colorScheme }), table.host);
    if (decks) await page.locator(".picture image").nth(49).waitFor();
    await resize(page, "phone");
    const bands = await page.locator(".card").evaluateAll((cards) =>
      cards.map((card) => {
        const { x, y } = card.getBoundingClientRect();
        return { x: Math.round(x) + 2, y: Math.round(y) + 2, width: 60, height: 14 };
      }),
    );
    const pictures = (await pixelsOf(page, bands)).map((band) =>
      band.map((pixel) => luminance(pixel) > 0.3),
    );

    // A reader who is shown one card of each identity names the rest by likeness alone.
    const { key } = table.host.view;
    const samples = [...new Set(key)].map((identity) => [
      identity,
      pictures[key.indexOf(identity)],
    ]);
    for (const [card, picture] of pictures.entries()) {
      const [nearest, next] = samples
        .map(([identity, sample]) => ({ identity, distance: difference(picture, sample) }))
        .sort((a, b) => a.distance - b.distance);
      expect(nearest.identity).toBe(key[card]);
      expect(next.distance).toBeGreaterThan(0.2);
    }
  },
);
