import { expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { linkField } from "./support/controls.ts";
import { enter, press, sees } from "./support/play.ts";
import { closeSheet, openSheet, pressTwice } from "./support/sheets.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

const seatOf = (page, name) => page.getByLabel(`Seat of ${name}`, { exact: true });
const rowOf = (page, name) => page.getByRole("listitem").filter({ has: seatOf(page, name) });

test("the host moves, unseats and removes people, locks the room and hands it over", async () => {
  const table = await newTable();
  const [ana, bruno, carla, dani] = table.clients;
  const host = await table.show(await device("phone"), ana);
  const guest = await table.show(await device("phone"), dani);
  await openSheet(host, "people");

  await seatOf(host, "Dani").selectOption("Red operative");
  await guest.locator('[data-seat="red-operative"][data-mine="true"]').waitFor();
  await seatOf(host, "Carla").selectOption("Watching");
  await carla.until(({ you }) => you.seat === null);
  await pressTwice(rowOf(host, "Dani"), "Remove");
  await sees(guest, "The host removed you");

  await host.getByLabel("Lock the room").click();
  await bruno.until(({ room }) => room.locked);
  const stranger = await device("phone");
  await stranger.goto(`/${table.code}`);
  await sees(stranger, "The host has locked this room");

  await pressTwice(rowOf(host, "Bruno"), "Make host");
  await sees(host, "Bruno is now the host");
  expect(await host.getByRole("button", { name: "Remove" }).count()).toBe(0);
});

test("ending a game asks first, and a double click is not an answer", async () => {
  const table = await (await newTable()).start();
  const host = await table.show(await device(), table.host);
  await (await openSheet(host)).getByRole("button", { name: "End this game" }).dblclick();
  await sees(host, "Tap again to confirm");
  await closeSheet(host);
  expect((await table.host.sync()).game.outcome).toBeUndefined();

  await pressTwice(await openSheet(host), "End this game");
  await sees(host, "The host ended it");
});

test("the host replaces an absent spymaster, after a warning about the key", async () => {
  const table = await (await newTable()).start();
  const host = await table.show(await device(), table.host);
  const eva = await table.show(await device("phone"), await table.join("Eva"));
  await table.seated("blue-spymaster").close();
  await openSheet(host, "people");
  await rowOf(host, "Bruno").getByText("away").waitFor();

  await seatOf(host, "Eva").selectOption("Blue spymaster");
  await sees(host, "Eva will see the key");
  expect(await eva.locator(".keyed").count()).toBe(0);
  await press(host, "Change seat");
  await sees(eva, "Eva → Blue spymaster");
  expect(await eva.locator(".keyed").count()).toBe(25);
});

test("a namesake in another browser is told apart, and has the seat only from the host", async () => {
  const table = await (await newTable()).start();
  const host = await table.show(await device(), table.host);
  await table.seated("blue-spymaster").close();
  const again = await device("phone");
  await enter(again, table.code, "Bruno");
  await host.locator(".watchers").getByText("Bruno 2").waitFor();
  expect(await again.locator(".keyed").count()).toBe(0);

  await openSheet(host, "people");
  await pressTwice(rowOf(host, "Bruno"), "Bruno 2");
  await again.locator(".keyed").first().waitFor();
  expect((await table.host.sync()).room.people).toHaveLength(4);
});

test("a link moves a seat to another device once, and the old device is told", async () => {
  const table = await (await newTable()).start();
  const old = await table.show(await device(), table.spymaster);
  const sheet = await openSheet(old, "transfer");
  await sheet.getByRole("img", { name: "QR code" }).waitFor();
  const link = await linkField(sheet).inputValue();

  const [fresh, late] = [await device("phone"), await device("phone")];
  await fresh.goto(link);
  await sees(fresh, "Your turn: give a clue");
  expect(fresh.url()).not.toContain("#");
  await sees(old, "Your seat has moved to another device");
  await late.goto(link);
  await sees(late, "That link has been used");

  await fresh.goto("/");
  await fresh.getByRole("navigation").getByRole("link", { name: table.code }).click();
  await sees(fresh, "Your turn: give a clue");
});

test("once the host has been away for a minute, another player takes over", async () => {
  const table = await newTable();
  const page = await table.show(await device("phone"), table.clients[1]);
  await table.host.close();
  const sheet = await openSheet(page, "people");
  await sheet.getByText("host · away").waitFor();
  expect(await sheet.getByRole("button", { name: "Take over" }).count()).toBe(0);
  await closeSheet(page);

  await page.getByRole("button", { name: "Take over" }).click({ timeout: 90_000 });
  await sees(page, "Bruno is now the host");
  const { room } = await table.clients[2].sync();
  expect(room.host).toBe(table.clients[1].view.you.id);
});
