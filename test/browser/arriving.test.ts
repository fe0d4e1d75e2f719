import { expect, test } from "vitest";
import { createRoom } from "../support/server.ts";
import { siteUrl, useDevices } from "./support/browser.ts";
import { dealt } from "./support/company.ts";
import { choose, enter, press, sees, sit } from "./support/play.ts";
import { countOf, storedBy, textOf } from "./support/shows.ts";

const device = useDevices();

test("an unknown or impossible code says so and stores nothing", async () => {
  const page = await device("phone");
  await page.goto("/");
  await page.getByLabel("Room code or link").fill("hello");
  await press(page, "Join");
  await sees(page, "A code has six characters");
  await page.getByLabel("Room code or link").fill("bcdfgh");
  await page.keyboard.press("Enter");
  await sees(page, "No room has that code");
  await page.goto("/nonsense");
  await sees(page, "No room has that code");
  expect(await storedBy(page)).toEqual({});
  expect((await fetch(`${siteUrl()}/api/rooms/BCDFGH`)).status).toBe(404);
});

test("a name is asked for once, and the home page lists the rooms visited", async () => {
  const page = await device("phone");
  const [one, two] = [await createRoom(siteUrl()), await createRoom(siteUrl())];
  await enter(page, one, "  Begoña   Ruiz ");
  await page.goto(`/${two}`);
  await textOf(page, ".person bdi").toBe("Begoña Ruiz");
  await page.goto("/");
  await textOf(page, ".recent a").toMatch(new RegExp(`^${two}.*\n${one}`));
});

test("a second tab is the same player, and either can close", async () => {
  const first = await device();
  const code = await createRoom(siteUrl());
  await enter(first, code, "Ana");
  await sit(first, "red-operative");
  const second = await first.context().newPage();
  await second.goto(`/${code}`);
  await sit(second, "blue-spymaster");
  await textOf(first, '[data-mine="true"] h3').toBe("Blue spymaster");
  await first.close();
  await sit(second, "red-spymaster");
  await textOf(second, ".person").toBe("Ana you · host");
});

test("a latecomer watches without the key, then joins a team and guesses", async () => {
  const table = await dealt();
  await table.clue("red-spymaster");
  const page = await device("phone");
  await enter(page, table.code, "Eva");
  await textOf(page, ".prompt").toContain("Red team is guessing");
  await countOf(page, '.card.keyed, .card[aria-disabled="false"]').toBe(0);
  await press(page, "Take a seat to play");
  await countOf(page, "[data-seat] .solid").toBe(2);
  await press(page, "Sit here: Red operative");
  await countOf(page, "dialog[open]").toBe(0);
  await choose(page, table.cards("red")[0]);
  expect((await table.game()).left.red).toBe(8);
});

test("a hidden key leaves no trace on the board, even after a rematch", async () => {
  const table = await dealt();
  const page = await table.show(await device("phone"), "red-spymaster");
  const traces = '.card:is(.keyed, [aria-label*=","], [aria-disabled="false"], [aria-pressed])';
  await page.locator(".card.red").first().click();
  await press(page, "Hide key");
  await countOf(page, traces).toBe(0);
  await table.move("red-spymaster", "end-game");
  await countOf(page, ".card.keyed").toBe(25);
  await table.move("red-spymaster", "start");
  await sees(page, "Show key");
  await countOf(page, traces).toBe(0);
  await press(page, "Show key");
  await countOf(page, ".card.keyed").toBe(25);
});

test.each([
  ["es-MX", "es", "Crear una sala"],
  ["fr-FR", "fr", "Créer un salon"],
  ["ja-JP", "en", "Create a room"],
])("a browser in %s gets the site in %s", async (locale, language, create) => {
  const page = await device("phone", { locale });
  await page.goto("/");
  await sees(page, create);
  expect(await page.locator("html").getAttribute("lang")).toBe(language);
});

test("the language can be switched in play, for this device only, and is remembered", async () => {
  const table = await dealt();
  const page = await table.show(await device("phone"), "red-operative");
  await press(page, "Menu");
  await page.getByRole("combobox", { name: "Language" }).selectOption("Español");
  await textOf(page, ".prompt").toBe("Esperando la pista de Ana");
  await page.reload();
  await textOf(page, ".prompt").toBe("Esperando la pista de Ana");
  expect((await table.host.sync()).room.settings.language).toBe("en");
});
