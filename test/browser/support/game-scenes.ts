/** Each generator walks a page through crowded states of play, and yields the name of each. */
import { clueField } from "./controls.ts";
import { card } from "./play.ts";
import { openWords } from "./sheets.ts";

export const LONG_NAMES = [
  "Maximiliano Wenceslao",
  "MMMMMMMMMMWWWWWWWWWW",
  "María del Mar Montoya",
  "Wolfgang Hammerschmid",
].map((name) => name.slice(0, 20));

export const LONG_CLUE = "Neumonoultramicroscopicosilicovolcanicos";

const timer = { clue: 900, guess: 900, firstClue: 0, enforce: false };

/** The ending is fetched after the board, which then shrinks to make room for it. */
async function ended(page, table, client, name) {
  await table.show(page, client);
  await page.locator(".finale").waitFor();
  return name;
}

async function* classic(page, newTable, language) {
  const table = await newTable({ language, timer }, LONG_NAMES);
  const watcher = await table.join("Eva");
  const { spymaster, operative, rival, rivalOperative, team } = await table.start();
  const view = async (client, name) => (await table.show(page, client)) && name;
  await table.act(table.host, "make-host", { person: spymaster.view.you.id });
  yield view(operative, "waiting for a clue");
  yield view(watcher, "watching");
  await table.show(page, spymaster);
  await card(page, table.cards(team)[0]).click();
  yield "marking cards";
  await clueField(page).fill("F.B.I.");
  await page.locator('.verdict[data-verdict="suspect"]').waitFor();
  await clueField(page).blur();
  yield "typing a suspect clue";
  await table.act(spymaster, "consult", { word: "F.B.I.", number: 1 });
  yield view(rival, "asked about a clue");
  await table.act(spymaster, "make-host", { person: rival.view.you.id });
  await table.clue({ word: LONG_CLUE, number: 9, honour: true, marks: table.cards(team) });
  await table.guess(table.cards(team)[0]);
  await table.show(page, operative);
  await card(page, table.cards(team)[0]).click();
  yield "guessing at a long clue";
  await table.act(operative, "ask-undo");
  yield view(rival, "asked for a take-back");
  await table.act(rival, "challenge");
  yield view(rival, "challenging");
  await table.act(rival, "make-host", { person: rivalOperative.view.you.id });
  yield view(rivalOperative, "ruling on a challenge");
  await table.act(spymaster, "concede");
  yield view(rival, "covering as a penalty");
  await table.act(rivalOperative, "assign", { person: spymaster.view.you.id, seat: null });
  yield view(rivalOperative, "with an empty seat");
  await table.clue({}, rival);
  await table.act(rivalOperative, "assign", { person: rivalOperative.view.you.id, seat: null });
  yield view(rivalOperative, "waiting for an empty seat");
  await page.locator(".prompt").getByRole("button").click();
  await page.getByRole("dialog").waitFor();
  yield "choosing who takes it";
  await table.act(rivalOperative, "end-game");
  yield ended(page, table, rivalOperative, "ended with an empty seat");
}

async function* twoKeys(page, newTable, language) {
  const table = await (await newTable({ language, timer, mode: "two-keys" }, LONG_NAMES)).start();
  const [host, guest] = table.clients;
  const view = async (client, name) => (await table.show(page, client)) && name;
  yield view(host, "the first clue");
  await table.clue({}, guest);
  await table.guess(table.cards("agent", guest)[0], host);
  await table.act(host, "pause");
  yield view(host, "guessing, paused");
  await table.act(host, "resume");
  await table.guess(table.cards("bystander", guest)[0], host);
  yield view(host, "a clue, with every tool");
  await table.act(host, "ask-undo");
  yield view(host, "a clue, asking for a take-back");
  await table.clue({}, host);
  await table.guess(table.cards("assassin", host)[0], guest);
  yield ended(page, table, host, "lost");
}

async function* sofa(page, newTable, language) {
  const table = await (await newTable({ language, mode: "shared", spoken: true })).start();
  const view = async (client, name) => (await table.show(page, client)) && name;
  yield view(table.spymaster, "saying a clue");
  yield view(table.operative, "listening");
  await table.guess(table.cards("bystander")[0]);
  await table.act(table.spymaster, "nudge");
  yield view(table.operative, "listening, under the glass");
  await table.guess(table.cards(table.team)[0]);
  await table.guess(table.cards("assassin")[0]);
  yield ended(page, table, table.host, "won");
}

async function* oneTeam(page, newTable, language) {
  const table = await (await newTable({ language, timer, mode: "one-team" }, LONG_NAMES)).start();
  await table.clue();
  await table.guess(table.cards("bystander")[0]);
  await table.show(page, table.spymaster);
  await card(page, table.cards("blue")[0]).click();
  yield "covering for the rival";
}

async function* pictures(page, newTable, language) {
  const table = await newTable({ language, decks: ["picture-pairs"], board: "5x4" }, LONG_NAMES);
  const drawn = (count) =>
    page
      .locator(".picture image")
      .nth(count - 1)
      .waitFor();
  await table.show(page, table.host);
  await openWords(page, "setup.cards");
  await drawn(12);
  yield "choosing pictures";
  await table.start();
  await table.clue();
  await table.guess(table.cards(table.team)[0]);
  await table.show(page, table.spymaster);
  await drawn(40);
  yield "a key over pictures";
  await table.show(page, table.operative);
  await drawn(40);
  await card(page, table.cards(table.team)[0]).click();
  yield "picking a picture";
}

export const GAME_SCENES = { pictures, classic, "two keys": twoKeys, sofa, "one team": oneTeam };
