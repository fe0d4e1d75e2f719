import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MODE_IDS } from "../../worker/game/modes/index.ts";
import { FORMAT_VERSION } from "../../worker/storage/upgrade.ts";
import { freezeRoom, WORDS } from "./rig/freeze.ts";
import { UNLIMITED, useRig } from "./rig/rig.ts";
import { playOut, seededRandom, syncAll, whoCan } from "./rig/table.ts";

const FOLDER = "test/fixtures/rooms";
const rig = useRig(UNLIMITED);
const frozen = () => readdirSync(FOLDER).filter((name) => name.endsWith(".json"));

test("this format has a frozen room for every mode, in mid-game and finished", async () => {
  for (const mode of MODE_IDS) {
    for (const stage of ["mid-game", "finished"]) {
      const name = `v${FORMAT_VERSION}-${mode}-${stage}.json`;
      if (process.env.FREEZE && !frozen().includes(name)) {
        writeFileSync(
          `${FOLDER}/${name}`,
          `${JSON.stringify(await freezeRoom(rig, mode, stage))}\n`,
        );
      }
      expect(frozen()).toContain(name);
    }
  }
});

/** What a stored room must go on showing. Later versions may show more. */
function lasting({ room, game, key, you }) {
  const { settings, score, host, customWords, name } = room;
  const people = room.people.map(({ connected: _connected, ...person }) => person);
  // Who is awaited depends on who has come back so far.
  const { clock, awaited: _awaited, ...board } = game;
  const shown = {
    room: { settings, score, host, customWords, name, people },
    game: { ...board, clock: clock && { total: clock.total } },
    key,
    you: { id: you.id, seat: you.seat, consult: you.consult },
  };
  return JSON.parse(JSON.stringify(shown));
}

test.each(frozen())("%s opens as it was, and plays on", async (name) => {
  const fixture = JSON.parse(readFileSync(`${FOLDER}/${name}`, "utf8"));
  const room = rig.room();
  await room.panel({ skew: fixture.at - Date.now() });
  await room.load(fixture.rows);

  const players = [];
  for (const { secret, view, chat } of fixture.players) {
    const player = await room.join({ secret });
    expect(player.view).toMatchObject(lasting(view));
    expect(player.chat).toMatchObject(chat);
    players.push(player);
  }
  expect(await (await room.get("/games/1")).json()).toMatchObject(fixture.replay);
  // Format 1 kept no standings.
  if (fixture.standings)
    expect((await (await room.get("/standings")).json()).all).toMatchObject(fixture.standings);

  const word = players[0].view.you.consult?.word;
  if (word) {
    await (await whoCan(players, "answer-consult")).must("answer-consult", { word, allow: true });
    expect((await syncAll(players))[0].game.clue.word).toBe(word);
  }
  await playOut(players, seededRandom(2));
  await players[0].must("start");
  await players[0].must("chat", { text: "Another?" });
  const words = players[0].view.game.cards.map((card) => card.word);
  expect(words).toHaveLength(fixture.replay.deal.words.length);
  expect(WORDS).toEqual(expect.arrayContaining(words));
  await playOut(players, seededRandom(3));
  const { games } = await (await room.get("/games")).json();
  expect(games.map(({ number }) => number)).toEqual([3, 2, 1]);
});

test("a long row keeps its size as it grows a little, and a short one is stored as it is", async () => {
  const room = rig.room();
  const row = (length) => JSON.stringify("é".repeat(length - 2));
  for (const [length, size] of [
    [4000, 4000],
    [4001, 5000],
    [4900, 5000],
    [5001, 6000],
    [100, 100],
  ]) {
    await room.load({ 1: row(length) });
    expect((await room.stored()).rows).toEqual({ 1: row(length).padEnd(size) });
  }
});
