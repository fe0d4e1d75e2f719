import { describe, expect, test, vi } from "vitest";
import { MODE_IDS, MODES } from "../../../worker/game/modes/index.ts";
import { erraticMind } from "./erratic-mind.ts";
import { RandomGame } from "./random-game.ts";

const GAMES = Number(process.env.CONTRACT_GAMES ?? 500);

const EVERY_MODE = ["clue", "guess", "stop", "timeout", "turn", "undo", "agents", "assassin"];
const CONTEST = [...EVERY_MODE, "challenge", "ruling", "cover", "skip"];

/** The facts and endings that the games must reach between them, or they would prove little. */
const REACHED = {
  classic: CONTEST,
  shared: CONTEST,
  "one-team": [...EVERY_MODE, "cover", "rival-agents"],
  "two-keys": [...EVERY_MODE, "admission", "miss"],
};

async function playAll(fixed, games, mindFor) {
  // The room logs an exception and carries on, so the log is where one would show.
  const logged = vi.spyOn(console, "error").mockClear();
  const reached = new Set();
  for (let seed = 0; seed < games; seed++) {
    const facts = await new RandomGame(fixed, seed, mindFor?.(seed)).playOut().catch((cause) => {
      throw new Error(`${JSON.stringify(fixed)}, seed ${seed}: ${cause.message}`, { cause });
    });
    for (const fact of facts) reached.add(fact.outcome?.reason ?? fact.type);
  }
  expect(logged).not.toHaveBeenCalled();
  return [...reached].sort();
}

function groupOf(mode) {
  if (mode === "classic") return "classic";
  return MODES[mode].traits.contest ? "other contests" : "co-operation";
}

/** Each group of modes has a test file, so that they run side by side. */
export function describeContract(group) {
  const tables = MODE_IDS.filter((mode) => groupOf(mode) === group).flatMap((mode) =>
    MODES[mode].traits.boards.map((board) => [mode, board]),
  );
  describe.each(tables)("%s keeps the contract on %s", (mode, board) => {
    const games = board === "5x5" ? GAMES : GAMES / 4;

    test(`in ${games} random games`, async () => {
      expect(await playAll({ mode, board }, games)).toEqual(REACHED[mode].toSorted());
    });

    test("with computers that play at random", async () => {
      expect(await playAll({ mode, board }, GAMES / 10, erraticMind)).toContain("unknown");
    });
  });
}
