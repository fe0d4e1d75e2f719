import { expect, test } from "vitest";
import { useDevices } from "./support/browser.ts";
import { board, dialog, menuButton } from "./support/controls.ts";
import { sees } from "./support/play.ts";
import { useTables } from "./support/tables.ts";

const device = useDevices();
const newTable = useTables();

test("a part's sentences travel beside its code, in the viewer's language alone", async () => {
  const table = await newTable();
  const page = await device();
  const files = [];
  page.on("request", (request) => files.push(request.url()));
  await table.show(page, table.host);
  // The code is held back until the sentences have been asked for.
  const sentences = page.waitForRequest(/assets\/en-menu-/);
  await page.route(/assets\/sheet-list-/, (route) => sentences.then(() => route.continue()));
  await menuButton(page).click();
  await sees(page, "Past games");
  expect(files.filter((file) => file.includes("/es-"))).toEqual([]);
  await dialog(page).getByRole("combobox", { name: "Language" }).selectOption("Español");
  await sees(page, "Partidas anteriores");
});

test("the board is fetched once the lobby stirs, before the game starts", async () => {
  const table = await newTable();
  const page = await table.show(await device(), table.host);
  await Promise.all([page.waitForResponse(/assets\/board-.*js/), table.join("Eva")]);
  await page.waitForLoadState("networkidle");
  const late = [];
  page.on("request", (request) => late.push(request.url()));
  await table.start();
  await board(page).waitFor();
  expect(late.filter((file) => /assets\/(board|room-game)/.test(file))).toEqual([]);
});
