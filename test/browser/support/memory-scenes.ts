/** The screens of a room that has played before. */

import { nameField } from "./controls.ts";
import { LONG_NAMES } from "./game-scenes.ts";
import { press } from "./play.ts";
import { said } from "./said.ts";
import { closeSheet, openSheet } from "./sheets.ts";

export const ROOM_NAME = "Los jueves en casa de la yaya";

export async function* memory(page, newTable, language) {
  const table = await newTable({ language }, [...LONG_NAMES.slice(0, 2), "Carla", "Dani"]);
  const { host, code } = table;
  await table.act(host, "name-room", { name: ROOM_NAME });
  for (const mode of ["classic", "one-team", "classic"]) {
    await table.act(host, "settings", { settings: { mode } });
    await table.act(host, "deal-seats");
    await (await table.start()).clue({ number: 9 });
    for (const card of table.cards(table.team)) await table.guess(card);
  }
  await table.act(host, "lobby");
  await page.goto(`/${code}`);
  await nameField(page).waitFor();
  yield "a named room's door";
  await table.show(page, host);
  await page.locator(".next-game").waitFor();
  yield "lobby after games";
  await (await openSheet(page, "standings")).getByRole("table").waitFor();
  yield "standings";
  await closeSheet(page);
  await openSheet(page, "name");
  yield "naming the room";

  const { spymaster } = await table.start();
  await table.clue();
  const absent = table.clients.find(({ name }) => name === LONG_NAMES[1]);
  await absent.close();
  const newcomer = await table.join(absent.name);
  await table.show(page, newcomer);
  await page.locator(".claims .ask").waitFor();
  yield "is that you";
  await openSheet(page, "claim");
  yield "absent names";
  await table.act(newcomer, "claim", { person: absent.view.you.id });
  await table.show(page, host);
  await page.locator(".claims .ask").waitFor();
  yield "confirming a claim";

  const pair = await (await newTable({ language, mode: "one-team" }, LONG_NAMES)).start();
  await pair.operative.close();
  await pair.clue();
  await pair.show(page, pair.host);
  await page.locator(".remind").waitFor();
  yield "waiting for somebody away";
  await press(page, said("memory.remind"));
  await page.locator("dialog textarea").waitFor();
  yield "the reminder";
  await page.evaluate(
    (rooms) => localStorage.setItem("santo-y-sena.1.rooms", JSON.stringify(rooms)),
    [
      { code: pair.code, secret: pair.operative.secret, at: Date.now() },
      { code, secret: spymaster.secret, at: Date.now() },
    ],
  );
  await page.goto("/");
  await page.locator('[data-turn="true"]').waitFor();
  await page.locator('[data-turn="false"]').waitFor();
  yield "home with a turn due";
}
