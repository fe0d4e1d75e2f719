import { expect, test } from "vitest";
import { siteUrl, useDevices } from "./support/browser.ts";
import { board, dialog, linkField, startButton } from "./support/controls.ts";
import { press, sees } from "./support/play.ts";
import { closeSheet, openSheet } from "./support/sheets.ts";
import { countOf } from "./support/shows.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

const button = (page, name) => page.getByRole("button", { name });
const overflow = (page) =>
  page.evaluate(() => [
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
  ]);

test.each(["es", "en"])(
  "in %s a phone shows seats, cards and Start in every mode",
  async (locale) => {
    const table = await newTable();
    await table.join("Eva", "red-operative");
    await table.join("Francisco", "blue-operative");
    await table.join("Gabriela");
    // After a game there is more to say: the score, and who is next.
    await (await table.start()).clue();
    await table.guess(table.cards("assassin")[0]);
    await table.act(table.host, "lobby");
    const page = await table.show(await device("phone", { locale }), table.host);
    for (const [mode, seats] of [
      ["classic", 4],
      ["shared", 3],
      ["one-team", 2],
      ["two-keys", 2],
    ]) {
      await table.act(table.host, "settings", { settings: { mode, spoken: true } });
      await countOf(page, ".seat").toBe(seats);
      await startButton(page).waitFor();
      await button(page, /^(Words|Palabras):/).waitFor();
      await expect.poll(() => overflow(page), { message: mode }).toEqual([0, 0]);
    }
  },
);

test("the mode follows the two answers and who is here, and One team stays on the sofa", async () => {
  const table = await newTable({ mode: "shared" });
  const page = await table.show(await device("phone"), table.host);
  const answer = async (name, mode, spoken) => {
    await press(page, new RegExp(`^${name}$`));
    await page.getByRole("button", { name, exact: true, pressed: true }).waitFor();
    expect((await table.host.sync()).room.settings).toMatchObject({ mode, spoken });
  };
  await answer("Co-op", "one-team", false);
  await answer("Together", "one-team", true);
  await answer("Teams", "shared", true);
  await table.join("Dani");
  await sees(page, "Dani");
  await answer("Apart", "classic", false);

  await table.act(table.host, "remove", { person: table.clients[3].view.you.id });
  await press(page, "3 of you? Play Shared operative");
  await startButton(page).waitFor();

  await press(page, /^Mode and rules:/);
  await press(dialog(page), /^Two keys/);
  await table.host.until(({ room }) => room.settings.mode === "two-keys");
  expect(await page.getByLabel("Rhymes").isVisible()).toBe(false);
  await press(page, "Anything goes");
  await page.getByText("Rule by rule").click();
  await page.getByRole("checkbox", { name: "Rhymes", checked: true }).waitFor();
});

test("a guest sees the seats first, one line for the game, and nothing of the host's", async () => {
  const table = await newTable();
  const page = await table.show(await device("phone"), table.clients[2]);
  await sees(page, "Waiting for Ana to start");
  const summary = await button(page, /^Mode and rules: Classic/).boundingBox();
  const seats = await page.locator(".seats").boundingBox();
  expect(seats.y + seats.height).toBeLessThan(summary.y);
  expect(await button(page, /Together|Co-op|Deal teams|Start|^Add /).count()).toBe(0);
  expect(await linkField(page).count()).toBe(0);
  await press(page, "Invite");
  expect(await linkField(page).inputValue()).toBe(`${siteUrl()}/${table.code}`);
});

test("on a laptop the lobby fills the screen", async () => {
  const table = await newTable();
  const page = await table.show(await device(), table.host);
  await linkField(page).waitFor();
  expect(await overflow(page)).toEqual([0, 0]);
  const { width, height } = await page.locator(".seats").boundingBox();
  expect(width).toBeGreaterThan(1280 / 2);
  expect(height).toBeGreaterThan(720 * 0.7);
});

test("Start warns of an absent spymaster, and a deal says whom it left out", async () => {
  const table = await newTable();
  const eva = await table.show(await device("phone"), await table.join("Eva"));
  await table.join("Fran");
  const host = await table.show(await device("phone"), table.host);
  await table.seated("blue-spymaster").close();
  await sees(host, "Away, and needed for clues: Bruno");
  await startButton(host).click();
  await button(host, "Tap again to confirm").waitFor();
  expect((await table.host.sync()).game).toBeNull();

  await press(eva, "Just watch");
  await button(eva, "Just watch").waitFor({ state: "detached" });
  await press(host, "Deal teams");
  await sees(host, "Away, so left out of the deal: Bruno");
  const { people } = (await table.host.sync()).room;
  expect(people.filter(({ seat }) => !seat).map(({ name }) => name)).toEqual(["Bruno", "Eva"]);
  await startButton(host).click();
  await board(host).waitFor();
});

test("after a game, Rematch and New teams name whoever is away before they go on", async () => {
  const table = await (await newTable()).start();
  await table.join("Eva", "red-operative");
  await table.act(table.host, "end-game");
  const host = await table.show(await device("phone"), table.host);
  await table.seated("blue-spymaster").close();
  await table.host.until(({ room }) => room.people[1].connected === false);
  await press(host, "Rematch");
  await sees(host, "Away, and needed for clues: Bruno");
  await press(host, "New teams");
  await sees(host, "Away, so left out of the deal: Bruno");
  expect((await table.host.sync()).room.games).toBe(1);
  await press(host, "Tap again to confirm");
  await table.host.until(({ room }) => room.games === 2);
});

test("the lobby names a pack that is played alone, and counts a mix", async () => {
  const table = await newTable({ decks: ["en-kids"], board: "5x4" });
  const guest = await table.show(await device("phone"), table.clients[1]);
  await button(guest, "Words: For kids · 5×4").waitFor();
  await table.act(table.host, "settings", { settings: { decks: ["en-kids", "en-food"] } });
  await table.act(table.host, "words", { words: ["sun", "moon"], use: "mixed" });
  await button(guest, "Words: English + 2 of your own · 2 packs · 5×4").waitFor();
  await table.act(table.host, "settings", { settings: { decks: ["pictures"], words: "deck" } });
  await button(guest, "Cards: Pictures · 5×4").waitFor();
});

test("no computer is offered for pictures, and a finished game's menu has Words", async () => {
  const table = await newTable();
  const page = await table.show(await device(), table.host);
  const add = button(page, /^Add computer/);
  await add.first().waitFor();
  await table.act(table.host, "settings", { settings: { decks: ["pictures"] } });
  await add.first().waitFor({ state: "detached" });
  await table.start();
  await table.act(table.host, "assign", { person: table.clients[3].view.you.id, seat: null });
  await (await openSheet(page, "people")).getByText("Dani").first().waitFor();
  expect(await add.count()).toBe(0);
  await closeSheet(page);
  await table.act(table.host, "end-game");
  await (await openSheet(page)).getByRole("button", { name: "Words" }).click();
  await page.getByRole("dialog", { name: "Words" }).waitFor();
});

test("where a room lives is behind the home page's small print, and still counts", async () => {
  const page = await device("phone");
  await page.goto("/");
  await button(page, "Create a room").waitFor();
  expect(await page.getByLabel("room lives").count()).toBe(0);
  await press(page, "About rooms");
  await page.getByLabel("room lives").selectOption("South America");
  await closeSheet(page);
  const request = page.waitForRequest("**/api/rooms");
  await press(page, "Create a room");
  expect((await request).postDataJSON().region).toBe("sam");
});

test("with large text, the home page's title stays on a phone's screen", async () => {
  const page = await device("phone");
  await page.goto("/");
  const title = page.getByRole("heading", { level: 1 });
  await title.waitFor();
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  expect(await title.evaluate((h1) => h1.scrollWidth - h1.clientWidth)).toBe(0);
  expect((await overflow(page))[0]).toBe(0);
});
