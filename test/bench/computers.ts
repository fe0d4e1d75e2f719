/** Games between four computer players, which one person watches. */
import { MODES } from "../../worker/game/modes/index.ts";
import { Client } from "../support/client.ts";
import { createRoom } from "../support/server.ts";
import { expire } from "./cost.ts";
import { median, round, summary } from "./figures.ts";
import { withWorkerd } from "./workerd.ts";

const COLD_STARTS = 3;
const GAMES_A_START = 5;

async function watchGame(workerd, language) {
  const code = await createRoom(workerd.url, { language });
  const host = await Client.join(workerd.url, code, { name: "Ana" });
  for (const seat of MODES.classic.seats) await host.must("add-computer", { seat });
  await host.must("start");
  await host.until(({ game }) => game?.outcome);
  await host.close();
  return expire(workerd, code);
}

async function measureLanguage(language) {
  const cold = [];
  const warm = [];
  const rows = [];
  for (let start = 0; start < COLD_STARTS; start++) {
    await withWorkerd("meter", async (workerd) => {
      for (let game = 0; game < GAMES_A_START; game++) {
        const meter = await watchGame(workerd, language);
        if (game === 0) cold.push(meter.loadMs[0] + meter.decisionMs.shift());
        warm.push(...meter.decisionMs);
        rows.push(meter.rows);
      }
    });
  }
  // workerd's clock ticks in whole milliseconds, which only the mean sees through.
  const meanMs = round(warm.reduce((sum, ms) => sum + ms) / warm.length);
  return {
    decision: { ...summary(warm), meanMs },
    coldMs: median(cold),
    rowsPerGame: median(rows),
  };
}

export async function measureComputers() {
  return { es: await measureLanguage("es"), en: await measureLanguage("en") };
}
