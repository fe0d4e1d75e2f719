/** Each generator walks a page through the screens around a game, and yields the name of each. */

import { linkField, wordsField } from "./controls.ts";
import { endings } from "./ending-scenes.ts";
import { LONG_CLUE, LONG_NAMES } from "./game-scenes.ts";
import { memory } from "./memory-scenes.ts";
import { oneDevice } from "./one-device-scenes.ts";
import { people } from "./people-scenes.ts";
import { said } from "./said.ts";
import { closeSheet, openSheet, openWords } from "./sheets.ts";

const FIRST_GAME = said("replay.game", " ");

async function visit(page, path, selector, name) {
  await page.goto(path);
  await page.locator(selector).first().waitFor();
  return name;
}

async function* lobby(page, newTable, language) {
  const timer = { clue: 120, guess: 120, firstClue: 60, enforce: true };
  const table = await newTable({ language, timer }, LONG_NAMES);
  yield visit(page, `/${table.code}`, ".slip input", "door");
  yield visit(page, "/BBBBBB", ".problem", "unknown room");
  await table.join("Eva");
  await table.clients[1].close();
  await table.act(table.clients[2], "chat", { text: "¿Empezamos?" });
  await table.show(page, table.host);
  yield "lobby";
  for (const name of ["menu", "help", "settings", "invite", "people", "transfer"]) {
    await openSheet(page, name);
    if (name === "transfer") await page.locator("dialog .qr").waitFor();
    if (name === "settings") await page.locator("dialog .fold summary").click();
    yield name;
    await closeSheet(page);
  }
  await wordsField(await openWords(page)).fill(
    `Palabra;Traducción\nsol;sun\nluna;moon\nSol;sun\n${LONG_CLUE};long`,
  );
  await page.getByRole("button", { name: said("words.link") }).click();
  const link = await linkField(page.getByRole("dialog")).inputValue();
  yield "words";
  yield visit(page, link, ".entries", "a list's link");
  yield visit(page, "/", ".recent", "home");
  await page.locator(".home footer button").click();
  await page.getByRole("dialog").waitFor();
  yield "about rooms";
  await table.act(table.host, "settings", { settings: { mode: "shared", spoken: true } });
  await table.show(page, table.clients[2]);
  yield "a guest's lobby";
  await openSheet(page, "settings");
  yield "a guest's settings";
  await table.host.must("transfer", { token: "d".repeat(32) });
  yield visit(page, `/${table.code}#move=${"d".repeat(32)}`, ".problem", "a move link's question");
}

async function* afterwards(page, newTable, language) {
  const table = await newTable({ language }, LONG_NAMES);
  yield visit(page, `/${table.code}/tv`, ".qr", "TV lobby");
  const { team, operative, host } = await table.start();
  const agents = table.cards(team);
  await table.clue({ word: LONG_CLUE, number: 9, honour: true, marks: agents });
  for (const agent of agents.slice(0, 7)) await table.guess(agent);
  await table.act(operative, "chat", { text: "¡Vamos!" });
  await operative.must("point", { turn: operative.view.game.turn, cards: [agents[8]] });
  await page.locator(".pointers").waitFor();
  yield "TV game";
  await page.setViewportSize({ width: 360, height: 640 });
  await table.show(page, host);
  for (const [name, button] of [
    ["teams and log", said("game.table")],
    ["chat", /^Chat/],
  ]) {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.getByRole("button", { name: button }).click();
    await page.getByRole("dialog").waitFor();
    yield name;
    await closeSheet(page);
  }
  await table.guess(table.cards("assassin")[0]);
  await (await openSheet(page, "games")).getByRole("button", { name: FIRST_GAME }).waitFor();
  yield "past games";
  await page.getByRole("button", { name: FIRST_GAME }).click();
  await page.locator(".replay").waitFor();
  yield "review";
  yield visit(page, `/${table.code}/replay/1`, ".replay", "replay");
  yield visit(page, `/${table.code}/tv`, ".result", "TV ending");
}

async function* crowd(page, newTable, language) {
  const table = await newTable({ language }, LONG_NAMES);
  for (let n = 4; n < 64; n++) {
    await table.join(
      n % 7 ? `Persona ${n}` : LONG_NAMES[0],
      [null, "red-operative", "blue-operative"][n % 3],
    );
  }
  await table.show(page, table.host);
  yield "lobby of 64";
  yield visit(page, `/${table.code}/tv`, ".qr", "TV lobby of 64");
  const { team, clients } = await table.start();
  await table.clue();
  const [target] = table.cards(team);
  for (const client of clients.filter(({ view }) => view.you.can.includes("guess")))
    await client.must("point", { turn: client.view.game.turn, cards: [target] });
  await page.locator(".pointers").waitFor();
  yield "TV game of 64";
  await table.show(page, table.operative);
  yield "game of 64";
}

export const PAGE_SCENES = {
  lobby,
  afterwards,
  crowd,
  memory,
  people,
  endings,
  "one device": oneDevice,
};
