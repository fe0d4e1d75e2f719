import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { siteUrl, useDevices } from "./support/browser.ts";
import { clueField, startButton } from "./support/controls.ts";
import { cardsOf, giveClue, press, sees, sit, start } from "./support/play.ts";
import { textOf } from "./support/shows.ts";

const device = useDevices(["--host-resolver-rules=MAP party.test 127.0.0.1", "--no-proxy-server"]);

/** From the home page to the end of a game of One team, as its spymaster. */
async function hostAGame(page, origin, url) {
  await page.goto(origin);
  await press(page, "Create a room");
  await page.getByLabel("Your name").fill("Ana");
  await page.keyboard.press("Enter");
  await press(page, "Invite");
  await press(page.getByRole("dialog"), "Copy link");
  await sees(page, "Link copied");
  await press(page, "Close");
  await press(page, "Co-op");
  await sit(page, "red-spymaster");
  const friend = await Client.join(url, page.url().slice(-6), { name: "Bruno" });
  await friend.must("sit", { seat: "red-operative" });
  await startButton(page).waitFor();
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
  await clueField(page).waitFor();
});
