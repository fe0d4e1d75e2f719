import { expect, test } from "vitest";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { DEFAULT_SETTINGS } from "../../worker/protocol/settings.ts";
import { Client } from "../support/client.ts";
import { useDevices } from "./support/browser.ts";
import { dialog, inRoom, nameField } from "./support/controls.ts";
import { ownSite } from "./support/own-site.ts";
import { enter, press, sees } from "./support/play.ts";
import { closeSheet, openSheet, pressTwice } from "./support/sheets.ts";
import { countOf, textOf } from "./support/shows.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

/** The starting team finds two agents on its first clue, and then the assassin. */
async function lose(table) {
  await table.start();
  await table.clue({ number: 3 });
  for (const card of [...table.cards(table.team).slice(0, 2), ...table.cards("assassin")]) {
    await table.guess(card);
  }
}

const rowOf = (page, name) =>
  expect.poll(() =>
    dialog(page)
      .getByRole("row", { name: new RegExp(`^${name} `) })
      .getByRole("cell")
      .allTextContents(),
  );

test("the host names the room, and the name screen, the TV and the home page say it", async () => {
  const table = await newTable();
  const host = await table.show(await device("phone"), table.host);
  const field = (await openSheet(host, "name")).getByRole("textbox", { name: "Room name" });
  await field.fill("<b>Thursday</b> spies, and all their friends");
  await field.press("Enter");
  await sees(host, "can have 30 characters at most");
  await field.fill(" <b>Thursday</b>  spies ");
  await field.press("Enter");
  const named = { name: /<b>Thursday<\/b> spies/ };
  await host.getByRole("heading", named).waitFor();
  await host.goto("/");
  await host.getByRole("link", named).waitFor();
  await press(host, "About rooms");
  await sees(host, "or a year if it has a name");

  const guest = await device("tablet");
  await guest.goto(`/${table.code}`);
  await nameField(guest).waitFor();
  await guest.getByRole("heading", named).waitFor();
  await guest.goto(`/${table.code}/tv`);
  await guest.getByRole("heading", named).waitFor();
});

test("standings follow the games, past games say who played, and a season starts afresh", async () => {
  const table = await newTable();
  await lose(table);
  const { spymaster, operative, rival } = table;
  const page = await table.show(await device("phone"), table.host);
  await openSheet(page, "standings");
  await rowOf(page, spymaster.name).toEqual(["0 of 1", "0 of 1", "2.0", "–"]);
  await rowOf(page, operative.name).toEqual(["0 of 1", "–", "–", "1"]);
  await rowOf(page, rival.name).toEqual(["1 of 1", "1 of 1", "–", "–"]);
  await lose(table);
  await press(page, "All time");
  await sees(page, /^2 games since/);
  await press(page, "Past games");
  await dialog(page)
    .getByRole("button", { name: /^Game 1 .*Red: Ana and Carla · Blue: Bruno and Dani$/ })
    .waitFor();
  await closeSheet(page);
  await pressTwice(await openSheet(page, "standings"), "New season");
  await sees(page, "the room will start keeping count");
});

test("the best win together stands in the standings, with who won it", async () => {
  const table = await (await newTable({ mode: "one-team" })).start();
  await table.clue({ number: 9 });
  for (const card of table.cards("red")) await table.guess(card);
  await lose(table);
  const sheet = await openSheet(await table.show(await device("phone"), table.host), "standings");
  await sees(sheet, "8 points");
  await sees(sheet, /^Ana and Bruno · /);
});

test("the lobby says who is next, takes no for an answer, and forgets shuffled teams' wins", async () => {
  const table = await newTable();
  await lose(table);
  await table.act(table.host, "lobby");
  const page = await table.show(await device("phone"), table.clients[2]);
  await sees(page, "Next deal's key: Carla and Dani");
  await textOf(page, ".score").toMatch(/Red \d – \d Blue/);
  await press(page, "Not me");
  await sees(page, /Next deal's key: (Ana|Bruno) and Dani/);
  await table.act(table.host, "deal-seats");
  expect(table.clients.slice(2).map(({ view }) => view.you.seat.split("-")[1])).toEqual([
    "operative",
    "spymaster",
  ]);
  await countOf(page, ".score").toBe(0);
  const box = (await openSheet(page)).getByRole("checkbox", { name: /rather not be spymaster/ });
  expect(await box.isChecked()).toBe(true);
});

test("somebody who lost their storage says That's me, and the host gives them back the key", async () => {
  const table = await newTable();
  await lose(table);
  await table.start();
  const host = await table.show(await device("laptop"), table.host);
  await table.clients[1].close();
  const page = await device("phone");
  await enter(page, table.code, "bruno");
  await sees(page, "Bruno is away. Is that you?");
  await press(page, "That's me: Bruno");
  await sees(host, "bruno 2 says they are Bruno");
  await host.getByRole("button", { name: "No", exact: true }).click();
  await sees(page, "It was not confirmed that you are Bruno");
  expect(await page.locator(".keyed").count()).toBe(0);

  await (await openSheet(page, "claim")).getByRole("button", { name: "That's me: Bruno" }).click();
  await sees(page, "Waiting for the host to confirm");
  await pressTwice(host, "Yes");
  await countOf(page, ".board .keyed").toBe(25);
  await sees(host, "Bruno is back on another device, as Ana confirms");
  await page.reload();
  await inRoom(page);
  await openSheet(page, "standings");
  await textOf(page, 'tr[data-mine="true"]').toMatch(/^Bruno \d of 1/);
});

test("a host who lost their storage, with nobody to vouch for them, takes over as themselves", async () => {
  const site = await ownSite();
  const code = "BCDFGH";
  await site.create(code, DEFAULT_SETTINGS);
  await (await Client.join(site.url, code, { name: "Ana" })).close();
  const page = await device("phone", { baseURL: site.url });
  await enter(page, code, "Ana");
  await press(page, "That's me: Ana");
  await sees(page, "The host has only just gone");
  await site.fault(code, { skew: LIMITS.takeOverMs });
  await page.reload();
  await press(page, "Take over as Ana");
  await textOf(page, ".person").toMatch(/^Ana you · host$/);
});
