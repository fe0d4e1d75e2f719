import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { MODE_IDS } from "../../worker/game/modes/index.ts";
import { startKillable } from "../server/rig/killable.ts";
import { seededRandom } from "../server/rig/table.ts";
import { createRoom } from "../support/server.ts";
import { Table } from "./table.ts";

const FULL = { tables: 8, games: 200, kills: 50, timeout: 30 * 60_000 };
const SHORT = { tables: 4, games: 12, kills: 4, timeout: 5 * 60_000 };
const form = process.env.SOAK === "full" ? FULL : SHORT;
const seed = Number(process.env.SOAK_SEED ?? 1);
const MOVES_BETWEEN_KILLS = 50;

test("no acknowledged move is lost or applied twice", { timeout: form.timeout }, async () => {
  const server = await startKillable({ RATE_SCALE: "1000" });
  onTestFinished(() => server.stop());
  const games = Object.fromEntries(MODE_IDS.map((mode) => [mode, 0]));
  const mishaps = { connections: 0, drops: 0, resends: 0, doubles: 0, races: 0 };
  const tally = { games, moves: 0, lines: 0, ...mishaps };

  const tables = [];
  for (let index = 0; index < form.tables; index++) {
    const mode = MODE_IDS[index % MODE_IDS.length];
    const code = await createRoom(server.url, { mode });
    tables.push(new Table(mode, { server, code, tally, random: seededRandom(seed * 100 + index) }));
  }

  let playing = true;
  // Kills follow progress rather than the clock, so a slow machine meets just as many.
  async function kill(random) {
    while (playing) {
      const due = tally.moves + MOVES_BETWEEN_KILLS * (0.5 + random());
      while (playing && tally.moves < due) await sleep(1 + random() * 10);
      if (playing) await server.crash();
    }
  }
  async function play(table) {
    await table.seat();
    for (let game = 0; game < form.games / form.tables || server.kills < form.kills; game++) {
      await table.playGame();
    }
  }
  const killing = kill(seededRandom(seed));
  try {
    await Promise.race([Promise.all(tables.map(play)), killing]);
  } finally {
    playing = false;
    await killing;
  }

  for (const table of tables) await table.checkEnd();
  for (const mishap of Object.keys(mishaps)) expect(tally[mishap], mishap).toBeGreaterThan(0);
  if (form === FULL) console.log(JSON.stringify({ seed, kills: server.kills, ...tally }));
});
