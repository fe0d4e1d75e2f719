/** Many rooms that each move once a second, in spells that alternate with as many floors. */
import { setTimeout as sleep } from "node:timers/promises";
import { openFloor } from "./crowd.ts";
import { ratio, summary } from "./figures.ts";
import { Party } from "./party.ts";
import { endless } from "./script.ts";

const ROOMS = 250;
/** Spells are short, so both sides meet the same noise and neither has time to hibernate. */
const SPELL_SECONDS = 2;
const SPELLS = 10;
/** A game's start, 9 clues, 20 guesses and 4 stops. */
const GAME_MOVES = 34;

/** A move answers with its time if it is a guess. It throws if any socket misses it. */
async function openRoom(url, at) {
  const party = await Party.open(url);
  const commands = endless(party, { points: false });
  const move = async () => {
    const command = commands.next().value;
    const { ms } = await party.send(command);
    return command.type === "guess" ? ms : null;
  };
  // Every stage of a game is in play at any moment.
  for (let done = 0; done < at % GAME_MOVES; done++) await move();
  return move;
}

async function openBare(url, at) {
  const floor = await openFloor(url);
  const move = async () => (await floor.move()).ms;
  for (let done = 0; done < at % GAME_MOVES; done++) await move();
  return move;
}

async function populate({ url, residentKb }, open) {
  const before = residentKb();
  const moves = [];
  while (moves.length < ROOMS) {
    const batch = Array.from({ length: 10 }, (_, at) => open(url, moves.length + at));
    moves.push(...(await Promise.all(batch)));
  }
  return { moves, kb: Math.round((residentKb() - before) / ROOMS), times: [], sent: 0, late: 0 };
}

/** Rooms keep to the timetable whatever the others do, so a slow server meets a queue. */
async function spell(side) {
  const began = performance.now();
  const play = async (move, at) => {
    for (let second = 0; second < SPELL_SECONDS; second++) {
      const due = began + 1000 * (second + at / ROOMS);
      await sleep(Math.max(0, due - performance.now()));
      const ms = await move();
      side.sent++;
      if (ms !== null) side.times.push(ms);
      if (performance.now() > due + 1000) side.late++;
    }
  };
  await Promise.all(side.moves.map(play));
}

export async function measureLoad(workerd) {
  const floor = await populate(workerd, openBare);
  const room = await populate(workerd, openRoom);
  // This wakes those that fell asleep while the rest were opening.
  for (const side of [floor, room]) await spell({ ...side, times: [] });
  for (let count = 0; count < SPELLS; count++) {
    await spell(floor);
    await spell(room);
  }
  const report = ({ times, sent, late }) => ({ ...summary(times), moves: sent, late });
  return {
    loadRatio: ratio(room.times, floor.times),
    load: { rooms: ROOMS, room: report(room), floor: report(floor) },
    residentKb: { room: room.kb, floor: floor.kb },
  };
}
