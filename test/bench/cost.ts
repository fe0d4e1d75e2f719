/** What one game uses of each free quota, from the room's creation to its deletion. */
import { LIMITS } from "../../worker/protocol/limits.ts";
import { Party } from "./party.ts";
import { script } from "./script.ts";

const PEOPLE = 6;
const MOVES = { clue: 8, guess: 20, stop: 4 };
const GAME_MS = 20 * 60_000;
const MOVE_MS = GAME_MS / (MOVES.clue + MOVES.guess + MOVES.stop);
/** The runtime answers pings without the room's knowledge, so they alone are worked out. */
const PINGS_EACH = 1 + GAME_MS / 25_000;
const TIMER = { clue: 120, guess: 120, firstClue: 60, enforce: true };

const DAY_MS = 86_400_000;
const OBJECT_GB = 0.128;
const FREE_A_DAY = {
  rowsWritten: 100_000,
  rowsRead: 5_000_000,
  workerRequests: 100_000,
  objectRequests: 100_000,
  gbSeconds: 13_000,
  /** Each day's rooms share the storage with those of the days before. */
  storedBytes: 5e9 / (LIMITS.roomLifeMs / DAY_MS),
};

/** Lets the room's own alarm delete it, and then reads the meter. The game `began` at that time. */
export async function expire({ ask }, code, began) {
  const seconds = (performance.now() - began) / 1000;
  const wakeReads = await ask(`/meter/wakeReads/${code}`);
  await ask(`/meter/wait/${code}/${LIMITS.roomLifeMs + DAY_MS}`);
  const meter = await ask("/meter/take");
  const { error } = await ask(`/api/rooms/${code}`);
  if (error !== "unknown-room") throw new Error("The room outlived its alarm");
  await ask("/meter/take");
  const rows = meter.sqlRows + meter.alarmsSet + meter.rowsDeleted;
  return { ...meter, rows, wakeReads, seconds };
}

/**
 * Eight turns with four stops hold at most 19 guesses. The twentieth is made in a ninth turn, whose
 * clue is said aloud, so the room is sent exactly `MOVES` and the game still ends in a win.
 */
async function playCounted(workerd, { timer = null, chatLines = 0 }) {
  const { url, ask } = workerd;
  const began = performance.now();
  const party = await Party.open(url, PEOPLE, { spoken: true, timer });
  // Whoever types the code has it looked up first.
  for (let guest = 1; guest < PEOPLE; guest++) await ask(`/api/rooms/${party.code}`);
  for (let line = 0; line < chatLines; line++) {
    await party.send({ by: line % PEOPLE, type: "chat", text: "I would go for the second one" });
  }
  const left = { ...MOVES };
  for (const command of script(party, { typed: MOVES.clue })) {
    if (command.type in left) {
      left[command.type]--;
      await ask(`/meter/wait/${party.code}/${MOVE_MS}`);
    }
    await party.send(command);
  }
  if (Object.values(left).some(Boolean)) throw new Error("That was not the game to count");
  await party.close();
  return expire(workerd, party.code, began);
}

export function bill(meter, { people = PEOPLE, messagesPerRequest = 20 } = {}) {
  const calls = meter.workerRequests + meter.alarmsRung;
  const used = {
    rowsWritten: meter.rows,
    // As if every event had to wake the room.
    rowsRead: meter.rowsRead + (calls + meter.messages) * meter.wakeReads,
    workerRequests: meter.workerRequests,
    objectRequests: calls + (meter.messages + people * PINGS_EACH) / messagesPerRequest,
    // As if the room were busy for all of the time that the script took, besides computers' waits.
    gbSeconds: Number(((meter.seconds + meter.waitedMs / 1000) * OBJECT_GB).toFixed(3)),
    storedBytes: meter.storedBytes,
  };
  const allows = Object.fromEntries(
    Object.entries(used).map(([quota, use]) => [quota, Math.floor(FREE_A_DAY[quota] / use)]),
  );
  const [[tightest, gamesPerDay]] = Object.entries(allows).sort(([, a], [, b]) => a - b);
  return { gamesPerDay, tightest, used, allows };
}

export async function measureCost(workerd) {
  const plain = await playCounted(workerd, {});
  const headline = bill(plain);
  const { sqlRows, alarmsSet, rowsDeleted, messages } = plain;
  return {
    rowsPerGame: plain.rows,
    gamesPerDay: headline.gamesPerDay,
    counted: { sqlRows, alarmsSet, rowsDeleted, messages, pings: PEOPLE * PINGS_EACH },
    cost: {
      headline,
      chat: bill(await playCounted(workerd, { chatLines: 40 })),
      timer: bill(await playCounted(workerd, { timer: TIMER })),
      oneToOne: bill(plain, { messagesPerRequest: 1 }),
    },
  };
}
