import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { siteUrl, useDevices } from "./support/browser.ts";
import { chromium87 } from "./support/engines.ts";
import { scriptFaults, styleFaults } from "./support/support-data.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();
const PATIENT = { timeout: 60_000, interval: 200 };
const LOCALES = readdirSync("web/locales").filter((name) => !name.includes("."));

/** Yields a selector of something that each of the TV's screens shows. */
async function* evening(table) {
  yield ".qr";
  await table.start();
  await table.clue();
  await table.guess(table.cards(table.team)[0]);
  const { turn } = table.operative.view.game;
  await table.operative.must("point", { turn, cards: [table.cards(table.team)[0]] });
  yield ".pointers";
  await table.guess(table.cards("assassin")[0]);
  yield ".result";
  await table.act(table.host, "settings", { settings: { decks: ["picture-pairs"], board: "5x4" } });
  await table.start();
  yield ".picture image";
}

const timer = { clue: 900, guess: 900, firstClue: 0, enforce: false };

function boxes() {
  return [...document.querySelectorAll(".qr, .card, .word, .picture")].map((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { name: element.getAttribute("class"), sides: [left, top, width, height] };
  });
}

test("Chromium 87 offers to be a room's TV, and lays it out as today's Chromium does", async () => {
  const [old, page, table] = await Promise.all([chromium87(), device(), newTable({ timer })]);
  const inOld = (script, ...args) => expect.poll(() => old.evaluate(script, ...args), PATIENT);
  await inOld(() => navigator.userAgent).toContain("Chrome/87.");
  await old.goto(`${siteUrl()}/${table.code}`);
  await inOld(() => document.querySelector("[role=alert]")?.textContent).toContain("too old");
  // A page that the browser has not begun to paint gets no frames.
  await old.evaluate(() => new Promise(requestAnimationFrame));
  await old.evaluate(() => document.querySelector("a").click());
  await page.goto(`/${table.code}/tv`);

  async function differences() {
    const [then, now] = await Promise.all([old.evaluate(boxes), page.evaluate(boxes)]);
    const near = ({ sides }, n) => sides.every((side, i) => Math.abs(side - then[n]?.sides[i]) < 4);
    return now.flatMap((box, n) => (near(box, n) ? [] : { now: box, then87: then[n] }));
  }
  for await (const selector of evening(table)) {
    await page.locator(selector).first().waitFor();
    await inOld((wanted) => !!document.querySelector(wanted), selector).toBe(true);
    await expect.poll(differences, { ...PATIENT, message: selector }).toEqual([]);
  }
  expect(old.faults).toEqual([]);
}, 240_000);

/** Each is supplied by web/old-browser/stand-ins.ts, or is looked for before it is used. */
const SAFE_IN_SCRIPTS = [
  ...[".at()", ".findLast()", ".findLastIndex()", ".toReversed()", ".toSorted()"],
  ...["Object.hasOwn", ".hasOwn()", "AbortSignal.timeout", ".timeout()"],
  ...[".moveBefore()", "navigator.share"],
];

const SAFE_IN_STYLES = [
  // Finishing touches.
  /^(accent-color|font-synthesis|text-wrap|scrollbar-\w+|-webkit-touch-callout)\b/,
  // Parts of other screens, which share a style sheet with the board.
  /^@container in (action-bar|play) /,
  /^aspect-ratio in \.example /,
  // Only a phone's cards are this narrow.
  /^@container in \(width<=6rem\)/,
];

test("all that the TV fetches is within Chromium 87's support data", async () => {
  const [page, table] = await Promise.all([device(), newTable({ timer })]);
  await page.addInitScript(() => delete String.prototype.isWellFormed);
  const paths = new Set();
  page.on("request", (request) => paths.add(new URL(request.url()).pathname));
  await page.goto("/BBBBBB/tv");
  await page.getByRole("main").getByRole("alert").waitFor();
  await page.goto(`/${table.code}/tv`);
  // Sounds are fetched only for a page that has been touched.
  await page.locator(".qr").click();
  for await (const selector of evening(table)) await page.locator(selector).first().waitFor();
  await page.waitForLoadState("networkidle");

  const files = (pattern) =>
    [...paths].flatMap((path) =>
      pattern.test(path) ? readFileSync(`dist/web${path}`, "utf8") : [],
    );
  const [scripts, styles] = [files(/\/(?!old-)[^/]+\.js$/), files(/\/old-.*\.css$/)];
  expect(scripts.join()).toContain("OscillatorNode");
  expect(styles.join()).toContain(".tv");
  expect(scriptFaults(scripts, 87).filter((each) => !SAFE_IN_SCRIPTS.includes(each))).toEqual([]);
  const unsafe = (fault) => !SAFE_IN_STYLES.some((safe) => safe.test(fault));
  expect(styleFaults(styles, 87).filter(unsafe)).toEqual([]);
});

test("the support check knows what came after Chromium 87", () => {
  const script = `structuredClone(a.with(0, 1)); crypto.randomUUID();
    a.showPicker(); a.flat(); new ResizeObserver(f)`;
  expect(scriptFaults(["class A { static {} }", script], 87)).toEqual([
    ...[".randomUUID()", ".showPicker()", ".with()", "crypto.randomUUID", "newer syntax"],
    "structuredClone",
  ]);
  const style = `a:has(b) { height: 1dvh; aspect-ratio: 1; overflow: clip; inset: 0 }
    @layer c { d { color: light-dark(red, blue); top: min(1cqh, 1px) } }`;
  expect(styleFaults([style], 87)).toEqual([
    ...[":has in a:has(b)", "height: 1dvh in a:has(b)", "aspect-ratio in a:has(b)"],
    ...["overflow: clip in a:has(b)", "@layer in c", "light-dark() in d", "top: 1cqh in d"],
  ]);
});

test.each(LOCALES)("a browser too old even for the TV is told so in %s", async (locale) => {
  const { oldBrowser } = (await import(`../../web/locales/${locale}/problem.ts`)).texts;
  const page = await device("phone", { locale });
  await page.addInitScript(() => {
    delete String.prototype.isWellFormed;
    delete window.CSS;
  });
  for (const path of ["/", "/BBBBBB", "/BBBBBB/tv"]) {
    await page.goto(path);
    expect(await page.locator("body").innerText()).toBe(`Santo y Seña\n\n${oldBrowser.tooOld}`);
  }
});
