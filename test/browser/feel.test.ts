import { expect, test } from "vitest";
import { siteUrl, useDevices } from "./support/browser.ts";
import { card, choose, sees } from "./support/play.ts";
import { closeSheet, openSheet } from "./support/sheets.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

/** Notes what the page asks of the device. A headless browser has no screen to keep awake. */
function record() {
  const felt = { animations: [], notes: 0, buzzes: 0, awake: 0 };
  window.felt = felt;
  addEventListener("animationstart", ({ animationName }) => felt.animations.push(animationName));
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    felt.notes++;
    start.call(this, at);
  };
  navigator.vibrate = () => felt.buzzes++;
  navigator.wakeLock.request = async () => {
    felt.awake++;
    let held = 1;
    return {
      async release() {
        felt.awake -= held;
        held = 0;
      },
    };
  };
}

async function seated(options) {
  const table = await (await newTable()).start();
  const page = await device("phone", options);
  await page.addInitScript(record);
  await table.show(page, table.operative);
  const felt = (name) =>
    page.evaluate(async (name) => {
      for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
      return window.felt[name];
    }, name);
  const soon = (name) => expect.poll(() => felt(name));
  return { table, page, felt, soon };
}

test("a reveal, the assassin and the ending are animated, but not on loading", async () => {
  const { table, page, felt, soon } = await seated({ reducedMotion: "no-preference" });
  await table.clue();
  await table.guess(table.cards(table.team)[0]);
  await soon("animations").toEqual(["stamp"]);
  await table.guess(table.cards("assassin")[0]);
  await soon("animations").toEqual(expect.arrayContaining(["strike", "turn"]));

  await page.reload();
  await page.locator(".result").waitFor();
  expect(await felt("animations")).toEqual([]);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("nothing moves under reduced motion", async () => {
  const { table, page, felt } = await seated({ reducedMotion: "reduce" });
  await table.clue();
  await choose(page, table.cards(table.team)[0]);
  await choose(page, table.cards("assassin")[0]);
  await openSheet(page);
  expect(await felt("animations")).toEqual([]);
});

test("a reveal makes a sound until sounds are turned off, which is remembered", async () => {
  const { table, page, felt, soon } = await seated();
  const agents = table.cards(table.team);
  await table.clue();
  await choose(page, agents[0]);
  await soon("notes").toBeGreaterThan(0);

  await (await openSheet(page)).getByLabel("Sounds").click();
  await closeSheet(page);
  await page.reload();
  await choose(page, agents[1]);
  expect(await (await openSheet(page)).getByLabel("Sounds").isChecked()).toBe(false);
  expect(await felt("notes")).toBe(0);
});

test("your turn changes the tab's title and buzzes once; the screen stays on in play", async () => {
  const { table, page, felt, soon } = await seated();
  const title = () => expect.poll(() => page.title());
  await title().toBe(`${table.code} · Santo y Seña`);
  await soon("awake").toBe(1);
  expect(await felt("buzzes")).toBe(0);

  await table.clue();
  await title().toContain("Your turn");
  await card(page, 0).tap();
  await table.act(table.host, "end-game");
  await sees(page, "Game over");
  await title().not.toContain("Your turn");
  await soon("awake").toBe(0);
  expect(await felt("buzzes")).toBe(1);
});

test("a room's link has a preview, and the manifest's icons are the size they claim", async () => {
  const { code } = await newTable();
  const get = (path) => fetch(new URL(path, siteUrl()));
  const sizeOf = async (path) => {
    const png = Buffer.from(await (await get(path)).arrayBuffer());
    return `${png.toString("ascii", 1, 4)} ${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
  };
  // Chat apps run no script, so the tags have to be in the HTML as it is served.
  const html = await (await get(`/${code}`)).text();
  const tag = (name) => new RegExp(`"${name}" (?:content|href)="([^"]+)"`).exec(html)?.[1];
  expect(tag("og:title")).toBe("Santo y Seña");
  expect(tag("og:description")).toMatch(/palabra.*word/);
  expect(await sizeOf(tag("og:image"))).toBe("PNG 1200x630");
  expect((await get(tag("icon"))).headers.get("content-type")).toContain("image/svg");

  const { name, icons } = await (await get(tag("manifest"))).json();
  expect(name).toBe("Santo y Seña");
  for (const sizes of ["192x192", "512x512"])
    expect(await sizeOf(icons.find((icon) => icon.sizes === sizes).src)).toBe(`PNG ${sizes}`);
});
