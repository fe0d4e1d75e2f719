import { describe, expect, test, vi } from "vitest";
import { MODE_IDS } from "../../worker/game/modes/index.ts";
import { erraticMind } from "./contract/erratic-mind.ts";
import { RandomGame } from "./contract/random-game.ts";

const GAMES = Number(process.env.CONTRACT_GAMES ?? 500);

const EVERY_MODE = ["clue", "guess", "stop", "timeout", "turn", "undo", "agents", "assassin"];
const CONTEST = [...EVERY_MODE, "challenge", "ruling", "cover"];

/** The facts and endings that the games must reach between them, or they would prove little. */
const REACHED = {
  classic: CONTEST,
  shared: CONTEST,
  "one-team": [...EVERY_MODE, "cover", "rival-agents"],
  "two-keys": [...EVERY_MODE, "admission", "miss"],
};

async function playAll(mode, games, mindFor) {
  // The room logs an exception and carries on, so the log is where one would show.
  const logged = vi.spyOn(console, "error");
  const reached = new Set();
  for (let seed = 0; seed < games; seed++) {
    const facts = await new RandomGame(mode, seed, mindFor?.(seed)).playOut().catch((cause) => {
      throw new Error(`${mode}, seed ${seed}: ${cause.message}`, { cause });
    });
    for (const fact of facts) reached.add(fact.outcome?.reason ?? fact.type);
  }
  expect(logged).not.toHaveBeenCalled();
  return [...reached].sort();
}

describe.each(MODE_IDS)("%s keeps the contract", (mode) => {
  test(`in ${GAMES} random games`, async () => {
    expect(await playAll(mode, GAMES)).toEqual(REACHED[mode].toSorted());
  });

  test("with computers that play at random", async () => {
    expect(await playAll(mode, GAMES / 10, erraticMind)).toContain("unknown");
  });
});
