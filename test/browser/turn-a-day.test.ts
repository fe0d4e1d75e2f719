import { expect, test } from "vitest";
import { siteUrl, useDevices } from "./support/browser.ts";
import { dialog } from "./support/controls.ts";
import { enter, press, sees } from "./support/play.ts";
import { closeSheet, openSheet } from "./support/sheets.ts";
import { countOf, setHidden, textOf } from "./support/shows.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

test("the home page marks your turn, at one request a room and with nobody seen to come", async () => {
  const [mine, theirs] = [await newTable({ mode: "one-team" }), await newTable()];
  await theirs.act(theirs.host, "name-room", { name: "Cousins" });
  await (await mine.start()).clue();
  await theirs.start();
  await mine.operative.close();
  await mine.host.until(({ room }) => !room.people[1].connected);
  const rooms = [
    { code: mine.code, secret: mine.operative.secret, at: Date.now() },
    { code: theirs.code, secret: theirs.operative.secret, at: Date.now() - 90 * 86_400_000 },
    { code: "BCDFGH", secret: "0".repeat(32), at: Date.now() },
  ];
  const page = await device("phone");
  await page.goto("/icon.svg");
  await page.evaluate((kept) => {
    localStorage["santo-y-sena.1.rooms"] = JSON.stringify(kept);
  }, rooms);
  const calls = [];
  page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  page.on("websocket", (socket) => calls.push(socket.url()));
  const heard = mine.host.messages.length;
  await page.goto("/");
  await textOf(page, ".recent a").toMatch(
    /^With Ana .*Your turn.*\nCousins .*game in play\nBCDFGH .*no longer exists$/,
  );
  expect(calls).toHaveLength(3);
  await mine.host.sync();
  expect(mine.host.messages.slice(heard).map(({ type }) => type)).toEqual(["refused"]);
  const kept = () => page.evaluate(() => localStorage["santo-y-sena.1.rooms"]);
  await expect.poll(kept).not.toContain("BCDFGH");
  await page.reload();
  await countOf(page, ".recent a").toBe(2);
  await page.getByRole("link", { name: /^With Ana/ }).click();
  await textOf(page, ".prompt .clue").toContain("zigurat");
});

test.each([
  ["en", "wuzzle", "WUZZLE"],
  ["tr", "wizzle", "WİZZLE"],
])(
  "whoever waits for an absent player gets a message to send, and no glass (%s)",
  async (language, word, printed) => {
    const table = await (await newTable({ mode: "two-keys", language })).start();
    const [ana, bruno] = table.clients;
    await table.clue({}, bruno);
    const [miss] = table.cards("bystander", bruno);
    await table.guess(miss, ana);
    await bruno.close();
    await table.clue({ word }, ana);
    const page = await device("phone", { permissions: ["clipboard-read"] });
    await table.show(page, ana);
    await press(page, "Tell Bruno");
    expect(await page.getByRole("button", { name: /1 minute/, includeHidden: true }).count()).toBe(
      0,
    );
    await press(page, "Copy message");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `Bruno, it's your turn in Santo y Seña. The clue is ${printed} 2. ${siteUrl()}/${table.code}`,
    );
    await table.show(await device("phone"), bruno);
    await dialog(page).waitFor({ state: "detached" });
    await page.getByRole("button", { name: "Tell Bruno" }).waitFor({ state: "detached" });
  },
);

/**
 * Chromium can lose a notification that is listed while it is being raised, and in time closes one
 * by itself. So the page tells the test when one is up, and counts those that it closes.
 */
function watchNotifications() {
  const { showNotification } = ServiceWorkerRegistration.prototype;
  ServiceWorkerRegistration.prototype.showNotification = async function (...args) {
    await showNotification.apply(this, args);
    await new Promise((hearOfIt) => Object.assign(window, { hearOfIt }));
  };
  const { close } = Notification.prototype;
  Notification.prototype.close = function () {
    window.dismissed++;
    close.call(this);
  };
}
const hearOfIt = (page) => page.evaluate(() => window.hearOfIt());
const look = (page) => setHidden(page, false);

test("a hidden tab raises a notification on its turn, once the player has asked", async () => {
  const table = await (await newTable({ mode: "one-team" })).start();
  const page = await device("laptop", { permissions: ["notifications"] });
  await table.show(page, table.operative);
  const shown = () =>
    page.evaluate(async () => {
      const worker = await navigator.serviceWorker.getRegistration("/notify/");
      return (await worker?.getNotifications())?.map(({ title, body }) => `${title}: ${body}`);
    });
  const passTurn = async () => {
    await table.guess(table.cards("bystander")[0]);
    await table.act(table.spymaster, "cover", { card: table.cards("blue")[0] });
  };
  await setHidden(page, true);
  await table.clue();
  await expect.poll(() => page.title()).toContain("Your turn");
  expect(await shown()).toBeUndefined();
  await setHidden(page, false);
  await passTurn();

  await (await openSheet(page)).getByText("Notify me on my turn").click();
  await page.getByRole("checkbox", { name: /^Notify me/, checked: true }).waitFor();
  // A service worker can show nothing in the moment between being registered and being active.
  const active = () =>
    page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration("/notify/")).active);
  await expect.poll(active).toBe(true);
  await closeSheet(page);
  await page.evaluate(watchNotifications);

  // It goes when the tab is looked at, even if that is before the page hears that it is up.
  for (const steps of [
    [hearOfIt, look],
    [look, hearOfIt],
  ]) {
    await page.evaluate(() => Object.assign(window, { hearOfIt: null, dismissed: 0 }));
    await setHidden(page, true);
    await table.clue();
    await page.waitForFunction(() => window.hearOfIt);
    expect(await shown()).toEqual([`Your turn: ${table.code}`]);
    for (const step of steps) await step(page);
    await page.waitForFunction(() => window.dismissed === 1);
    await expect.poll(shown).toEqual([]);
    await passTurn();
    await expect.poll(() => page.title()).not.toContain("Your turn");
  }
});

test("a browser that blocks notifications is told so", async () => {
  const page = await device("phone", { permissions: [] });
  await enter(page, (await newTable()).code, "Eva");
  await (await openSheet(page)).getByText("Notify me on my turn").click();
  await sees(page, "blocks the site's notifications");
  expect(await page.getByRole("checkbox", { name: /^Notify me/ }).isChecked()).toBe(false);
});
