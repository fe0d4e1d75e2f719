/** What earlier releases left in a browser. The fixtures are never edited. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../worker/protocol/settings.ts";
import { Client } from "../support/client.ts";
import { useDevices } from "./support/browser.ts";
import { wordsField } from "./support/controls.ts";
import { ownSite } from "./support/own-site.ts";
import { press, sees } from "./support/play.ts";
import { openWords } from "./support/sheets.ts";
import { countOf, textOf } from "./support/shows.ts";

const device = useDevices();

const frozen = (name) => JSON.parse(readFileSync(`test/fixtures/browser/${name}.json`, "utf8"));

function deviceWith(stored, site) {
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: site.url, localStorage }] };
  return device("laptop", { storageState, timezoneId: "Europe/Madrid" });
}

test("everything that a browser stored in version 1 still opens", async () => {
  const stored = frozen("storage-v1");
  const [{ code, secret, at }] = JSON.parse(stored["santo-y-sena.1.rooms"]);
  const site = await ownSite();
  await site.create(code, DEFAULT_SETTINGS);
  const owner = await Client.join(site.url, code, { name: "Bego", secret });
  await owner.must("sit", { seat: "blue-spymaster" });

  const page = await deviceWith(stored, site);
  await page.clock.install({ time: at + 60_000 });
  await page.goto(site.url);
  await textOf(page, ".recent a").toMatch(new RegExp(`^${code} .*$`));
  await page.locator(".recent a").click();
  await textOf(page, '[data-mine="true"] h3').toBe("Jefe de espías azul");
  await press(page, /^Palabras/);
  await expect.poll(() => wordsField(page).inputValue()).toBe("ñandú, pingüino\nojo de buey");
  await press(page, "Cerrar");
  await press(page, "Menú");
  expect(await page.getByLabel("Sonidos").isChecked()).toBe(false);

  await page.goto(site.url);
  await press(page, "Crear una sala");
  await textOf(page, ".person bdi").toBe("Begoña");
});

test("lists, dailies, bests, a figure and a game on one device still open", async () => {
  const site = await ownSite();
  const page = await deviceWith(frozen("storage-v1-more-keys"), site);
  await page.clock.setFixedTime("2027-01-05T12:00Z");
  await page.goto(`${site.url}/daily`);
  await countOf(page, ".card.covered").toBe(2);
  await page.goto(`${site.url}/daily/2027-01-04`);
  await sees(page, "Perfect!");
  await page.goto(`${site.url}/play`);
  await press(page, "Let's go");
  await textOf(page, ".card.covered").toBe("CLOWN");

  await page.goto(site.url);
  await press(page, /^Play now/);
  await sees(page, "Your best: 4 points");
  await press(page, "Close");
  await press(page, "Create a room");
  await openWords(page);
  await expect.poll(() => wordsField(page).inputValue()).toContain("ojo de buey\tporthole");
  const tv = await Client.join(site.url, new URL(page.url()).pathname.slice(1), {
    tv: true,
  });
  expect(tv.view.room.people).toMatchObject([{ name: "Begoña", figure: 11 }]);
});
