import { expect, test } from "vitest";
import { QUOTA } from "../server/rig/rig.ts";
import { useDevices } from "./support/browser.ts";
import { dealt } from "./support/company.ts";
import { ownSite } from "./support/own-site.ts";
import { card, choose, press, sees } from "./support/play.ts";
import { countOf, textOf } from "./support/shows.ts";

const device = useDevices();

/** Quotas start afresh at midnight UTC, which is 19:00 all year in Bogotá. */
const BOGOTA = { timezoneId: "America/Bogota" };
const COME_BACK = /today's free allowance\. Your game is safe\. Try again at 7:00\sPM\./;

async function midGame() {
  const site = await ownSite();
  const table = await dealt({ url: site.url });
  await table.clue("red-spymaster");
  const page = await table.show(await device("phone", BOGOTA), "red-operative");
  return { site, table, page, agents: table.cards("red") };
}

test("a game carries on by itself after a server restart", async () => {
  const { site, page, agents } = await midGame();
  // The guess fetches its sound, and a fetch cut short would reload the page later.
  const [tones] = await Promise.all([
    page.waitForResponse(/\/assets\/tones-/),
    choose(page, agents[0]),
  ]);
  await tones.finished();
  await site.stop();
  await sees(page, "Reconnecting…");
  await site.start();
  await textOf(page, ".status").toBe("");
  await choose(page, agents[1]);
  await textOf(page, ".count.red").toBe("7");
});

test("a page left open over a deploy reloads itself as it reconnects, and plays on", async () => {
  const { site, page, agents } = await midGame();
  await Promise.all([page.waitForEvent("load", { timeout: 90_000 }), site.deploy()]);
  await choose(page, agents[0]);
  await textOf(page, ".count.red").toBe("8");
});

/** The first change in a game fetches its ending, after which reconnecting asks for no file. */
async function quietlyDeployed() {
  const game = await midGame();
  const { site, table, page } = game;
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await Promise.all([
    page.waitForResponse(/\/assets\/ending-.*\.js/),
    table.move("red-spymaster", "lock", { locked: true }),
  ]);
  for (const request of requests) await (await request.response()).finished();
  await site.deploy();
  await textOf(page, ".status").toBe("");
  return game;
}

test("one that needed nothing then reloads when it misses a sheet", async () => {
  const { page, agents } = await quietlyDeployed();
  await Promise.all([page.waitForEvent("load"), press(page, "Menu")]);
  expect(await page.locator("script[src]").getAttribute("src")).toContain("next-");
  await choose(page, agents[0]);
  await press(page, "Menu");
  await sees(page, "Past games");
});

test("so does one that misses its sounds", async () => {
  const { table, page, agents } = await quietlyDeployed();
  await card(page, agents[0]).click();
  await Promise.all([page.waitForEvent("load"), press(page, /^Guess /)]);
  const tones = page.waitForResponse(/next-tones/);
  await choose(page, table.cards("red")[1]);
  expect((await tones).headers()["content-type"]).toContain("javascript");
});

test("a page whose sentences did not arrive says so, and tries again", async () => {
  const page = await device("phone");
  await page.route("**/assets/en-*.js", (route) => route.abort());
  await page.goto("/");
  await sees(page, /Connecting…/);
  await page.unrouteAll();
  await sees(page, "Create a room");
});

test("a failed write or a spent quota says what happened and when to return", async () => {
  const { site, table, page, agents } = await midGame();
  for (const [write, message] of [
    ["SQLITE_FULL", /could not be saved, so nothing changed\. Try again in a minute/],
    [QUOTA, COME_BACK],
  ]) {
    await site.fault(table.code, { write });
    await card(page, agents[0]).click();
    await press(page, /^Guess /);
    await textOf(page, ".toast").toMatch(message);
    await countOf(page, '.card.covered, .card[data-state="pending"]').toBe(0);
  }

  const latecomer = await device("phone", BOGOTA);
  await latecomer.goto(`${site.url}/${table.code}`);
  await latecomer.getByLabel("Your name").fill("Eva");
  await latecomer.keyboard.press("Enter");
  await textOf(latecomer, "h1").toMatch(COME_BACK);
  await site.fault(table.code, { write: null });
  await choose(page, agents[0]);
  // It waits for the hour that it was given, unless asked.
  await press(latecomer, "Try again");
  await countOf(latecomer, ".card.covered").toBe(1);
});

test("when the platform answers in place of the Worker, the page still explains", async () => {
  const page = await device("phone", BOGOTA);
  const body = "<!doctype html><title>Error 1027</title>";
  await page.route("**/api/rooms**", (route) => route.fulfill({ status: 429, body }));
  await page.goto("/");
  await press(page, "Create a room");
  await textOf(page, ".toast").toMatch(COME_BACK);
  await page.goto("/BCDFGH");
  await textOf(page, "h1").toMatch(COME_BACK);
});
