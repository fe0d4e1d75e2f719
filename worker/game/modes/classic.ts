import { remaining } from "../board.ts";
import { shuffle } from "../shuffle.ts";
import {
  type Board,
  type Identity,
  type Key,
  type Random,
  rivalOf,
  TEAMS,
  type Team,
} from "../types.ts";
import type { Mode } from "./mode.ts";

export function classicKey(starter: Team, random: Random, { cards, agents }: Board): Key {
  const tiles = (identity: Identity, count: number): Identity[] => Array(count).fill(identity);
  return shuffle(
    [
      ...tiles(starter, agents),
      ...tiles(rivalOf(starter), agents - 1),
      ...tiles("bystander", cards - 2 * agents),
      "assassin",
    ],
    random,
  );
}

export const classic: Mode = {
  seats: ["red-spymaster", "blue-spymaster", "red-operative", "blue-operative"],
  traits: {
    contest: true,
    capped: true,
    countsTurns: false,
    twoKeys: false,
    absentRival: false,
    boards: ["5x5", "5x4"],
  },
  deal(random, board) {
    const starter = random() < 0.5 ? "red" : "blue";
    return { starter, keys: [classicKey(starter, random, board)] };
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

/** Classic, with one operative seat that guesses for both teams. */
export const shared: Mode = {
  ...classic,
  seats: ["red-spymaster", "blue-spymaster", "shared-operative"],
};
