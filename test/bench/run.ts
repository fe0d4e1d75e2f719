/** `npm run bench`. docs/performance.md gives the method. */
import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { LIMITS } from "../../worker/protocol/limits.ts";
import { measureComputers } from "./computers.ts";
import { measureCost } from "./cost.ts";
import { heapKb } from "./heap.ts";
import { measureLoad } from "./load.ts";
import { measureBigRoom, measureMoves, measureWake } from "./moves.ts";
import { report } from "./report.ts";
import { measureRoundTrips } from "./round-trips.ts";
import { withWorkerd } from "./workerd.ts";

const LONGEST_MS = 290_000;

const { values: options } = parseArgs({
  options: { json: { type: "boolean" }, trips: { type: "string" } },
});

// Miniflare stops workerd when the process exits.
setTimeout(() => {
  console.error("The benchmark ran out of time. Is the machine busy?");
  process.exit(1);
}, LONGEST_MS).unref();

function step(name, task) {
  if (!options.json) console.error(`Measuring ${name}…`);
  return task();
}

if (options.trips !== undefined) {
  const oneWayMs = Number(options.trips);
  if (!(oneWayMs >= 1 && oneWayMs <= 1000)) {
    console.error("--trips takes the delay each way, from 1 to 1000 ms.");
    process.exit(1);
  }
  console.log(JSON.stringify(await measureRoundTrips(oneWayMs)));
  process.exit();
}

const machine = {
  cpu: cpus()[0].model,
  cores: cpus().length,
  node: process.versions.node,
  loadAverage: loadavg()[0],
};
const quiet = await withWorkerd("race", async (workerd) => ({
  ...(await step("moves", () => measureMoves(workerd))),
  bigRoom: await step("a full room", () => measureBigRoom(workerd)),
  wake: await step("waking", () => measureWake(workerd)),
}));
const { residentKb, ...load } = await step("load", () => withWorkerd("race", measureLoad));
const figures = {
  ...quiet,
  ...load,
  ...(await step("cost", () => withWorkerd("meter", measureCost))),
  computers: await step("computer players", measureComputers),
  roundTrips: await step("round trips", measureRoundTrips),
  memoryKb: { heap: heapKb(8), bigRoomHeap: heapKb(LIMITS.people), resident: residentKb },
  machine,
  seconds: Math.round(process.uptime()),
};
console.log(options.json ? JSON.stringify(figures) : report(figures));
