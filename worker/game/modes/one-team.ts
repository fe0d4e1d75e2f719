import { remaining } from "../board.ts";
import { classic, classicKey } from "./classic.ts";
import type { Mode } from "./mode.ts";

/** Everybody plays red. Blue is absent, and its turn is the spymaster covering one blue agent. */
export const oneTeam: Mode = {
  ...classic,
  seats: ["red-spymaster", "red-operative"],
  traits: { ...classic.traits, contest: false, absentRival: true },
  deal: (random, board) => ({ starter: "red", keys: [classicKey("red", random, board)] }),
  outcome(game, _team, result) {
    if (result === "assassin") return { winner: null, reason: "assassin" };
    const score = remaining(game, 0, "blue").length;
    if (score === 0) return { winner: null, reason: "rival-agents" };
    return remaining(game, 0, "red").length ? null : { winner: "all", reason: "agents", score };
  },
  nextTurn: (game) => ({
    type: "turn",
    team: "red",
    phase: game.phase === "cover" ? "clue" : "cover",
  }),
};
