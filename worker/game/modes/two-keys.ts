import { remaining } from "../board.ts";
import { shuffle } from "../shuffle.ts";
import { type Game, type Identity, type KeyIndex, rivalOf, TEAMS, type Team } from "../types.ts";
import type { Mode } from "./mode.ts";

const AGENTS = 15;

/** How many cards have each pair of identities: on the red key, then on the blue key. */
const PAIRS: [Identity, Identity, number][] = [
  ["agent", "agent", 3],
  ["agent", "bystander", 5],
  ["agent", "assassin", 1],
  ["bystander", "agent", 5],
  ["bystander", "bystander", 7],
  ["bystander", "assassin", 1],
  ["assassin", "agent", 1],
  ["assassin", "bystander", 1],
  ["assassin", "assassin", 1],
];

const keyOf = (team: Team): KeyIndex => (team === "red" ? 0 : 1);
const isDone = (game: Game, team: Team): boolean => !remaining(game, keyOf(team), "agent").length;
const agentsLeft = (game: Game): number =>
  AGENTS - game.cards.filter((card) => card.identity === "agent").length;

export const twoKeys: Mode = {
  seats: ["red-side", "blue-side"],
  traits: {
    contest: false,
    capped: false,
    countsTurns: true,
    twoKeys: true,
    absentRival: false,
    boards: ["5x5"],
  },
  deal(random) {
    const cards = shuffle(
      PAIRS.flatMap(([red, blue, count]) => Array.from({ length: count }, () => ({ red, blue }))),
      random,
    );
    return { starter: null, keys: TEAMS.map((team) => cards.map((card) => card[team])) };
  },
  keyOf,
  agentOf: () => "agent",
  covers: (game, card, result) => result !== "bystander" || game.cards[card]?.missed.length === 1,
  outcome(game, _team, result) {
    if (result === "assassin") return { winner: null, reason: "assassin" };
    if (game.phase === "sudden" && result !== "agent") return { winner: null, reason: "miss" };
    return agentsLeft(game) ? null : { winner: "all", reason: "agents" };
  },
  nextTurn(game) {
    const turnsLeft = Math.max(0, (game.turnsLeft ?? 0) - 1);
    if (!turnsLeft) return { type: "turn", team: null, phase: "sudden", turnsLeft };
    const other = game.team && rivalOf(game.team);
    const team = other && isDone(game, other) ? game.team : other;
    return { type: "turn", team, phase: "clue", turnsLeft };
  },
  // A count for each side would tell the guessers which covered agents both keys share.
  tally: (game) => ({
    left: { agent: agentsLeft(game) },
    done: TEAMS.filter((team) => isDone(game, team)),
  }),
};
