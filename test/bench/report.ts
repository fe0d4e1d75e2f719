/** The figures as Markdown tables, in the form that docs/performance.md keeps them. */
const number = (value) => value.toLocaleString("en", { maximumFractionDigits: 2 });

const QUOTAS = {
  rowsWritten: "Rows written",
  objectRequests: "Durable Object requests",
  storedBytes: "Bytes stored",
  workerRequests: "Worker requests",
  rowsRead: "Rows read",
  gbSeconds: "Duration, GB-s",
};

function table(...lines) {
  const rows = lines.map((row) => row.map((cell) => (cell.toFixed ? number(cell) : cell)));
  const rule = rows[0].map(() => "---");
  return rows
    .toSpliced(1, 0, rule)
    .map((row) => `| ${row.join(" | ")} |`)
    .join("\n");
}

const atMost = (value, most) => [value, `at most ${number(most)}`, value <= most ? "yes" : "NO"];
const atLeast = (value, least) => [
  value,
  `at least ${number(least)}`,
  value >= least ? "yes" : "NO",
];
const times = ({ medianMs, p99Ms }) => [medianMs, p99Ms];
const pair = ({ room, floor }) => [...times(room), ...times(floor), room.samples];

export function report(figures) {
  const { machine, move, load, wake, bigRoom, memoryKb, counted, cost, computers } = figures;
  const { used, allows } = cost.headline;
  const variant = (bill) => [bill.used.rowsWritten, bill.gamesPerDay, QUOTAS[bill.tightest]];
  const computer = ({ decision, coldMs, rowsPerGame }) => {
    return [decision.meanMs, ...times(decision), coldMs, rowsPerGame];
  };
  return [
    `Local figures: ${machine.cores} cores of ${machine.cpu}, Node ${machine.node}, load average ${number(machine.loadAverage)} at the start, ${figures.seconds} s.`,
    "The game counted: a new room, where 6 people join and take seats, then give 8 clues, 20 guesses and 4 stops, with no chat and no timer.",
    table(
      ["Key", "Measured", "Target", "Met"],
      ["`moveRatio`", ...atMost(figures.moveRatio, 1.35)],
      ["`agedMoveRatio`", ...atMost(figures.agedMoveRatio, 1.25)],
      ["`loadRatio`", ...atMost(figures.loadRatio, 2)],
      ["`rowsPerGame`", ...atMost(figures.rowsPerGame, 60)],
      ["`gamesPerDay`", ...atLeast(figures.gamesPerDay, 1500)],
    ),
    table(
      ["A guess, in ms", "Median", "p99", "Floor's median", "Floor's p99", "Guesses"],
      ["New room of 8", ...pair(move)],
      ["Aged room of 8", ...times(move.aged), "", "", move.aged.samples],
      [`${load.rooms} rooms of 8`, ...pair(load)],
      ["Room of 8, hibernating", ...pair(wake)],
      ["Room of 64", ...pair(bigRoom)],
    ),
    `Under load, ${number(load.room.moves)} moves reached every socket, and ${load.room.late} took over a second (floor: ${load.floor.late}).`,
    table(
      ["Size", "Room of 8", "Room of 64", "Floor of 8"],
      ["Bytes a guess, to all", figures.bytesPerMove, bigRoom.bytesPerMove, figures.floorBytes],
      ["Heap while awake, KB", memoryKb.heap, memoryKb.bigRoomHeap, ""],
      ["Growth of workerd, KB", memoryKb.resident.room, "", memoryKb.resident.floor],
    ),
    table(
      ["Rows of that game", "Rows"],
      ["Written by SQL", counted.sqlRows],
      ["Alarms set", counted.alarmsSet],
      ["Deleted on expiry", counted.rowsDeleted],
    ),
    table(
      ["Other free quotas", "That game uses", "Games a day"],
      ...Object.entries(QUOTAS)
        .filter(([quota]) => quota !== "rowsWritten")
        .map(([quota, name]) => [name, used[quota], allows[quota]]),
    ),
    table(
      ["That game, with", "Rows", "Games a day", "Tightest quota"],
      ["40 lines of chat", ...variant(cost.chat)],
      ["An enforced timer", ...variant(cost.timer)],
      ["Messages and pings at 1:1", ...variant(cost.oneToOne)],
    ),
    table(
      [
        "A computer's decision, in ms",
        "Mean",
        "Median",
        "p99",
        "First after a cold start",
        "Rows a game",
      ],
      ["Spanish (target: under 5)", ...computer(computers.es)],
      ["English (target: under 5)", ...computer(computers.en)],
    ),
  ].join("\n\n");
}
