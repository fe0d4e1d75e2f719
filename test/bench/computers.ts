/** Games with computer players: how long they think, and what their games cost. */
import { knowledgeOf } from "../../cli/knowledge.ts";
import { decide } from "../../worker/bots/decide.ts";
import { MODES } from "../../worker/game/modes/index.ts";
import { Client } from "../support/client.ts";
import { createRoom } from "../support/server.ts";
import { bill, expire } from "./cost.ts";
import { mean, median, round, summary } from "./figures.ts";
import { computersMb } from "./heap.ts";
import { withWorkerd } from "./workerd.ts";

const COLD_STARTS = 3;
const GAMES_A_START = 5;
const GAMES_A_TABLE = 10;

/** The person's seat, if they have one. Computers take the others. */
const TABLES = {
  watching: { mode: "classic" },
  classic: { mode: "classic", seat: "red-operative" },
  guessing: { mode: "one-team", seat: "red-operative" },
  clueing: { mode: "one-team", seat: "red-spymaster" },
  twoKeys: { mode: "two-keys", seat: "red-side" },
};

/** What a computer would do alone in the viewer's seat, as far as a person may do the same. */
function moveFor(view) {
  const { room, you } = view;
  const alone = { ...view, room: { ...room, people: [] } };
  const move = decide(alone, knowledgeOf(room.settings.language));
  if (!move) return null;
  if (!you.can.includes(move.type)) return { type: "guess", card: you.choices[0] };
  if (move.type === "clue" && !move.word) return { type: "clue", word: "zigurat", number: 1 };
  return { ...move, aside: undefined };
}

async function playGame(workerd, language, { mode, seat }) {
  const began = performance.now();
  const code = await createRoom(workerd.url, { language, mode });
  const host = await Client.join(workerd.url, code, { name: "Ana" });
  if (seat) await host.must("sit", { seat });
  for (const other of MODES[mode].seats) {
    if (other !== seat) await host.must("add-computer", { seat: other });
  }
  await host.must("start");
  const next = (view) => view.game.outcome ?? (seat && moveFor(view));
  for (;;) {
    const { type, ...fields } = await host.until(next);
    if (host.view.game.outcome) break;
    const answer = await host.send(type, fields);
    // In sudden death, the computer may get in first.
    if (answer.type !== "ack" && answer.code !== "stale")
      throw new Error(`${type}: ${answer.code}`);
  }
  await host.close();
  return expire(workerd, code, began);
}

async function measureLanguage(language) {
  const cold = [];
  const warm = [];
  for (let start = 0; start < COLD_STARTS; start++) {
    await withWorkerd("meter", async (workerd) => {
      for (let game = 0; game < GAMES_A_START; game++) {
        const meter = await playGame(workerd, language, TABLES.watching);
        if (game === 0) cold.push(meter.loadMs[0] + meter.decisionMs.shift());
        warm.push(...meter.decisionMs);
      }
    });
  }
  // workerd's clock ticks in whole milliseconds, which only the mean sees through.
  const meanMs = round(mean(warm));
  return { decision: { ...summary(warm), meanMs }, coldMs: median(cold) };
}

/** A day's games add up, so each table is billed for its mean game. */
async function measureTables(workerd) {
  const tables = {};
  for (const [name, table] of Object.entries(TABLES)) {
    const meters = [];
    for (let game = 0; game < GAMES_A_TABLE; game++) {
      meters.push(await playGame(workerd, game % 2 ? "en" : "es", table));
    }
    const counts = Object.keys(meters[0]).filter((key) => typeof meters[0][key] === "number");
    const usual = Object.fromEntries(counts.map((key) => [key, mean(meters.map((m) => m[key]))]));
    tables[name] = { waitedSeconds: round(usual.waitedMs / 1000), ...bill(usual, { people: 1 }) };
  }
  return tables;
}

export async function measureComputers() {
  return {
    memoryMb: computersMb(),
    es: await measureLanguage("es"),
    en: await measureLanguage("en"),
    tables: await withWorkerd("meter", measureTables),
  };
}
