/** What a far-away player waits for, in round trips, as a real browser lives it. */
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { findChromium } from "../browser/support/chromium.ts";
import { Client } from "../support/client.ts";
import { createRoom, startServer } from "../support/server.ts";
import { startDelay } from "./delay.ts";
import { median, round } from "./figures.ts";

const RUNS = 3;
/** The player's time to type a short name or to choose: 1.6 s, at 200 ms each way. */
const PAUSE_TRIPS = 4;

const SIGHTS = {
  name: "input[autocomplete=nickname]",
  lobby: "[data-seat]",
  board: ".board .card",
  clue: ".prompt .clue",
};

/** Runs in the page. It notes when each sight first appears, and the player's last tap. */
function keepTime(sights) {
  window.seen = {};
  addEventListener(
    "click",
    () => Object.assign(window, { seen: {}, actedAt: performance.now() }),
    true,
  );
  new MutationObserver(() => {
    for (const [name, selector] of Object.entries(sights)) {
      if (document.querySelector(selector)) window.seen[name] ??= performance.now();
    }
  }).observe(document, { childList: true, subtree: true });
}

async function msTo(page, sight) {
  const at = await (await page.waitForFunction((name) => window.seen[name], sight)).jsonValue();
  return at - (await page.evaluate(() => window.actedAt ?? 0));
}

async function visit(browser, near, far, tripMs) {
  const tripsTo = async (page, sight) => (await msTo(page, sight)) / tripMs;
  const pause = () => sleep(PAUSE_TRIPS * tripMs);
  const newPage = async () => {
    const page = await browser.newPage({ locale: "en-US", viewport: { width: 360, height: 640 } });
    await page.addInitScript(keepTime, SIGHTS);
    return page;
  };
  const code = await createRoom(near, { language: "en", mode: "one-team" });
  const host = await Client.join(near, code, { name: "Ana" });
  const page = await newPage();
  await page.goto(`${far}/${code}`, { waitUntil: "commit" });
  const firstVisit = await tripsTo(page, "name");
  await page.locator(SIGHTS.name).fill("Bruno");
  await pause();
  await page.keyboard.press("Enter");
  const sendName = await tripsTo(page, "lobby");
  await pause();
  await page.reload({ waitUntil: "commit" });
  const reloadLobby = await tripsTo(page, "lobby");
  await host.must("deal-seats");
  await host.must("start");
  await tripsTo(page, "board");
  await pause();
  await page.reload({ waitUntil: "commit" });
  const reloadBoard = await tripsTo(page, "board");
  await Promise.all([page.close(), host.close()]);

  const alone = await newPage();
  await alone.goto(far, { waitUntil: "networkidle" });
  await alone.getByRole("button", { name: /^Play now/ }).click();
  await pause();
  await alone.getByRole("button", { name: /^Guess/ }).click();
  const solo = await tripsTo(alone, "clue");
  await alone.close();
  return { firstVisit, sendName, reloadLobby, reloadBoard, solo };
}

export async function measureRoundTrips(oneWayMs = 200) {
  execFileSync(process.execPath, ["--import", "tsx", "cli/build.ts"]);
  const server = await startServer({ assets: "dist/web" });
  const far = await startDelay(server.url, oneWayMs);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const runs = [];
    for (let run = 0; run < RUNS; run++)
      runs.push(await visit(browser, server.url, far.url, 2 * oneWayMs));
    return Object.fromEntries(
      Object.keys(runs[0]).map((key) => [key, round(median(runs.map((run) => run[key])))]),
    );
  } finally {
    await browser.close();
    far.stop();
    await server.stop();
  }
}
