const SECOND = 1000;
const MINUTE = 60 * SECOND;
const DAY = 24 * 60 * MINUTE;

/** Every limit of the product. Text is measured in code points, after `tidy`. */
export const LIMITS = {
  /** UTF-16 units in a socket frame. */
  frame: 4096,
  /** The same for the host, whose `words` command carries a whole list. */
  hostFrame: 400_000,
  bodyBytes: 2048,
  commandId: 40,
  name: 20,
  roomName: 30,
  clue: 40,
  chat: 300,
  chatLines: 100,
  wordLength: 30,
  customWords: 5000,
  listName: 40,
  linkWords: 300,
  wordFileBytes: 1024 * 1024,

  people: 64,
  socketsPerPerson: 6,
  tvSockets: 16,
  /** Sockets that have not said hello. A newer one pushes out the oldest. */
  silentSockets: 96,

  /** Facts in one game. A game that reaches this ends with no winner. */
  facts: 600,
  replays: 20,
  /** People in the standings. */
  standings: 128,
  /** Command ids remembered for each person, to recognise repeats. */
  rememberedIds: 16,

  timerSeconds: { min: 5, max: 900 },
  nudgeMs: MINUTE,
  /** How long the glass stops, in one turn, for questions that await an answer. */
  questionsMs: 20_000,
  takeOverMs: MINUTE,
  transferMs: 2 * MINUTE,
  removedMs: 10 * MINUTE,
  /** A socket that used to ping and has been quiet this long is taken for dead. */
  deadSocketMs: 90 * SECOND,
  /** A break this long between games starts another night in the standings. */
  nightGapMs: 360 * MINUTE,
  roomLifeMs: 30 * DAY,
  namedRoomLifeMs: 365 * DAY,
} as const;

/** Limits on pace and volume. The Worker variable `RATE_SCALE` multiplies them all. */
export const RATES = {
  /** For each person, over all their tabs. */
  messagesPerSecond: 15,
  messageBurst: 60,
  reactionsPerSecond: 1,
  reactionBurst: 4,
  /** For each network address. */
  roomsPerMinute: 40,
  lookupsPerMinute: 600,
  wrongCodesPerMinute: 120,
  /** For each room and UTC day. room/budget.ts has the policy. */
  writesPerDay: 12_000,
  chatPerDay: 6000,
  /** For each person and UTC day. */
  lobbyWritesPerPerson: 600,
  chatPerPerson: 1000,
  /** For each network address, room and UTC day: joins, and guests' lobby commands. */
  lobbyWritesPerAddress: 3000,
};

export type Rates = typeof RATES;

export function scaleRates(scale: number): Rates {
  return Object.fromEntries(
    Object.entries(RATES).map(([name, rate]) => [name, rate * scale]),
  ) as Rates;
}

/** Cloudflare's daily quotas and the room budgets both start afresh at 00:00 UTC. */
export function nextUtcDay(now: number): number {
  return (Math.floor(now / DAY) + 1) * DAY;
}
