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
const under = (value, limit) => [value, `under ${limit}`, value < limit ? "yes" : "NO"];
const times = ({ medianMs, p99Ms }) => [medianMs, p99Ms];
const pair = ({ room, floor }) => [...times(room), ...times(floor), room.samples];

export function report(figures) {
  const { machine, move, load, wake, bigRoom, memoryKb, counted, cost, computers } = figures;
  const trips = figures.roundTrips;
  const { used, allows } = cost.headline;
  const variant = (bill) => [bill.used.rowsWritten, bill.gamesPerDay, QUOTAS[bill.tightest]];
  const computer = ({ decision, coldMs }) => [decision.meanMs, ...times(decision), coldMs];
  const seated = (name) => {
    const bill = computers.tables[name];
    const [waits, duration] = [Math.round(bill.waitedSeconds), bill.used.gbSeconds];
    return [waits, duration, bill.allows.gbSeconds, ...variant(bill)];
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
      ["In round trips", "Measured", "Target", "Met"],
      ["A first visit to a room's link, to the name screen", ...under(trips.firstVisit, 3)],
      ["Sending the name, to the lobby", ...under(trips.sendName, 1.6)],
      ["A reload, to the lobby", ...under(trips.reloadLobby, 3.6)],
      ["A reload, to the board", ...under(trips.reloadBoard, 3.6)],
      ["Starting a solo game, to the computer's first clue", ...under(trips.solo, 4)],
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
      ["A computer's decision, in ms", "Mean", "Median", "p99", "First after a cold start"],
      ["Spanish (target: under 5)", ...computer(computers.es)],
      ["English (target: under 5)", ...computer(computers.en)],
    ),
    `The computers' data for both languages takes ${computers.memoryMb} MB (target: under 40).`,
    table(
      [
        "One person with computers",
        "Their waits, s",
        "Duration, GB-s",
        "Games in a day's duration",
        "Rows",
        "Games a day",
        "Tightest quota",
      ],
      ["Watching a classic game", ...seated("watching")],
      ["Guessing in a classic game", ...seated("classic")],
      ["Guessing in One team", ...seated("guessing")],
      ["Giving clues in One team", ...seated("clueing")],
      ["Two keys", ...seated("twoKeys")],
    ),
  ].join("\n\n");
}
