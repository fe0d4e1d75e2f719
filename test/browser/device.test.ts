import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../worker/protocol/settings.ts";
import { Client } from "../support/client.ts";
import { siteUrl, useDevices } from "./support/browser.ts";
import { ownSite } from "./support/own-site.ts";
import { cardsOf, giveClue, press, sees, sit, start } from "./support/play.ts";
import { textOf } from "./support/shows.ts";

const device = useDevices(["--host-resolver-rules=MAP party.test 127.0.0.1", "--no-proxy-server"]);

/** From the home page to the end of a game of One team, as its spymaster. */
async function hostAGame(page, origin, url) {
  await page.goto(origin);
  await press(page, "Create a room");
  await page.getByLabel("Your name").fill("Ana");
  await page.keyboard.press("Enter");
  await press(page, "Copy link");
  await sees(page, "Link copied");
  await press(page, /^One team/);
  await sit(page, "red-spymaster");
  const friend = await Client.join(url, page.url().slice(-6), { name: "Bruno" });
  await friend.must("sit", { seat: "red-operative" });
  await textOf(page, "footer .main").toBe("Start the game");
  await start(page);
  await giveClue(page, 8);
  await friend.sync();
  for (const card of await cardsOf(page, "red")) await friend.must("guess", { card });
  await textOf(page, ".prompt").toBe("Mission accomplished8 points of 8 · Living legend");
}

test("the game works over plain HTTP, where the browser withholds its secure features", async () => {
  const page = await device("phone");
  await hostAGame(page, `http://party.test:${new URL(siteUrl()).port}`, siteUrl());
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
});

test("the game works with storage blocked, and a refresh keeps the seat", async () => {
  const page = await device("phone");
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await hostAGame(page, siteUrl(), siteUrl());
  await page.reload();
  await press(page, "Rematch");
  await page.locator(".clue-form").waitFor();
});

test("everything that a browser stored in version 1 still opens", async () => {
  const stored = JSON.parse(readFileSync("test/fixtures/browser/storage-v1.json", "utf8"));
  const [{ code, secret, at }] = JSON.parse(stored["santo-y-sena.1.rooms"]);
  const site = await ownSite();
  await site.create(code, DEFAULT_SETTINGS);
  const owner = await Client.join(site.url, code, { name: "Bego", secret });
  await owner.must("sit", { seat: "blue-spymaster" });

  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: site.url, localStorage }] };
  const page = await device("laptop", { storageState });
  await page.clock.install({ time: at + 60_000 });
  await page.goto(site.url);
  await textOf(page, ".recent a").toMatch(new RegExp(`^${code} .*$`));
  await page.locator(".recent a").click();
  await textOf(page, '[data-mine="true"] h3').toBe("Jefe de espías azul");
  await press(page, /^Palabras/);
  await expect
    .poll(() => page.locator("textarea").inputValue())
    .toBe("ñandú, pingüino\nojo de buey");
  await press(page, "Cerrar");
  await press(page, "Menú");
  expect(await page.getByLabel("Sonidos").isChecked()).toBe(false);

  await page.goto(site.url);
  await press(page, "Crear una sala");
  await textOf(page, ".person bdi").toBe("Begoña");
});
