import { expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { dialog, inRoom, nameField, sitButton } from "./support/controls.ts";
import { press, sees } from "./support/play.ts";
import { closeSheet, openSheet } from "./support/sheets.ts";
import { countOf } from "./support/shows.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

const seatOf = (page, name) => page.getByLabel(`Seat of ${name}`, { exact: true });
const namesIn = async ({ host }) => (await host.sync()).room.people.map(({ name }) => name);

test.each(["phone", "laptop"])("on a %s, Remove is confirmed on the same spot", async (size) => {
  const table = await newTable();
  const page = await table.show(await device(size), table.host);
  const row = (await openSheet(page, "people")).getByRole("listitem").filter({ hasText: "Bruno" });
  const remove = row.getByRole("button", { name: "Remove" });
  await remove.scrollIntoViewIfNeeded();
  const spot = await remove.boundingBox();
  await remove.click();
  const confirm = row.getByRole("button", { name: "Tap again to confirm" });
  expect(await confirm.boundingBox()).toEqual(spot);
  await page.mouse.click(spot.x + 5, spot.y + 5);
  await expect.poll(() => namesIn(table)).toEqual(["Ana", "Carla", "Dani"]);
  expect(table.host.view.room.host).toBe(table.host.view.you.id);
});

test("a host who guesses is warned before an empty seat shows them the key", async () => {
  const table = await newTable();
  const [ana, bruno, carla] = table.clients;
  await table.act(ana, "make-host", { person: carla.view.you.id });
  await table.act(carla, "start");
  await table.act(bruno, "sit", { seat: null });
  const page = await table.show(await device(), carla);
  await sitButton(page, "blue-spymaster").click();
  await sees(page, "You will see the key");
  expect((await carla.sync()).key).toBeNull();
  await press(page, "Tap again to confirm");
  await countOf(page, ".card.keyed").toBe(25);
});

test("Up in a spymaster's own seat list asks first, and they may sit down again", async () => {
  const table = await (await newTable()).start();
  const bruno = table.clients[1];
  const page = await table.show(await device(), bruno);
  await openSheet(page, "people");
  expect(await seatOf(page, "Bruno").locator("option").allTextContents()).toEqual([
    "Watching",
    "Blue spymaster",
  ]);
  await seatOf(page, "Bruno").press("ArrowUp");
  await sees(page, "Bruno leaves their seat");
  expect((await bruno.sync()).you.seat).toBe("blue-spymaster");
  await press(page, "Change seat");
  await bruno.until(({ you }) => you.seat === null);
  await closeSheet(page);
  await sitButton(page, "blue-spymaster").waitFor();
  expect(await sitButton(page, "blue-operative").count()).toBe(0);
  await sitButton(page, "blue-spymaster").click();
  await countOf(page, ".card.keyed").toBe(25);
});

test("the double agent's badge goes with the first clue", async () => {
  const table = await (await newTable()).start();
  const page = await table.show(await device(), table.operative);
  await countOf(page, ".seat .double").toBe(1);
  await table.clue();
  await countOf(page, ".double").toBe(0);
});

test("a move link on a phone with another seat asks, and deletes nobody", async () => {
  const table = await newTable();
  const page = await table.show(await device("phone"), table.clients[3]);
  const token = "b".repeat(32);
  await table.clients[1].must("transfer", { token });
  const link = `/${table.code}#move=${token}`;
  await page.goto(link);
  await press(page, "Stay as Dani");
  await countOf(page, '[data-seat="blue-operative"][data-mine="true"]').toBe(1);

  await page.goto(link);
  await sees(page, "Dani is playing on this device");
  await page.reload();
  await press(page, "Play as Bruno");
  await countOf(page, '[data-seat="blue-spymaster"][data-mine="true"]').toBe(1);
  await page.locator('.person[data-away="true"]', { hasText: "Dani" }).waitFor();
  expect(await namesIn(table)).toEqual(["Ana", "Bruno", "Carla", "Dani"]);
});

test("the name screen teaches the game, and its error does not outlast it", async () => {
  const table = await newTable();
  const page = await device("phone");
  await page.goto(`/${table.code}`);
  await press(page, "How to play");
  expect(await dialog(page).locator("p").first().textContent()).toMatch(/^Find all your team's/);
  for (const fold of ["The wrong card", "Together in one room"])
    await dialog(page).getByText(fold).click();
  for (const topic of [/the double agent/, /“End turn”/, /“Take back”/, /sets no cap on guesses/])
    await sees(dialog(page), topic);
  await closeSheet(page);
  await nameField(page).fill("x".repeat(21));
  await page.keyboard.press("Enter");
  await sees(page, "20 characters at most");
  await nameField(page).fill("Eva");
  await page.keyboard.press("Enter");
  await inRoom(page);
  expect(await page.getByText("20 characters at most").count()).toBe(0);
});

test("a TV that was given the room's code needs no name, and can switch language", async () => {
  const table = await newTable();
  const tv = await device("tv");
  await tv.goto(`/${table.code}`);
  await tv.getByRole("link", { name: "This screen is the TV" }).click();
  await tv.getByRole("img", { name: "QR code" }).waitFor();
  await tv.getByRole("combobox", { name: "Language" }).selectOption("Español");
  await sees(tv, "Clásico");
  await table.start();
  await tv.locator(".board").waitFor();
  await tv.getByRole("combobox", { name: "Idioma" }).selectOption("English");
  await sees(tv, "Red spymaster");
  expect(await namesIn(table)).toHaveLength(4);
});
