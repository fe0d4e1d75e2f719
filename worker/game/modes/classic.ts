import { remaining } from "../board.ts";
import { shuffle } from "../shuffle.ts";
import { type Identity, type Key, type Random, rivalOf, TEAMS, type Team } from "../types.ts";
import type { Mode } from "./mode.ts";

export function classicKey(starter: Team, random: Random): Key {
  const tiles = (identity: Identity, count: number): Identity[] => Array(count).fill(identity);
  return shuffle(
    [...tiles(starter, 9), ...tiles(rivalOf(starter), 8), ...tiles("bystander", 7), "assassin"],
    random,
  );
}

export const classic: Mode = {
  seats: ["red-spymaster", "blue-spymaster", "red-operative", "blue-operative"],
  contest: true,
  capped: true,
  countsTurns: false,
  deal(random) {
    const starter = random() < 0.5 ? "red" : "blue";
    return { starter, keys: [classicKey(starter, random)] };
  },
  keyOf: () => 0,
  agentOf: (team) => team,
  covers: () => true,
  outcome(game, team, result) {
    if (result === "assassin") return { winner: rivalOf(team), reason: "assassin" };
    const winner = TEAMS.find((each) => remaining(game, 0, each).length === 0);
    return winner ? { winner, reason: "agents" } : null;
  },
  nextTurn: (game) => ({ type: "turn", team: game.team && rivalOf(game.team), phase: "clue" }),
  tally: (game) => ({
    left: { red: remaining(game, 0, "red").length, blue: remaining(game, 0, "blue").length },
  }),
};
