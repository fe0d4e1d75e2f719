/** From 0, when the usual pace will do, to 1, when only a long shot can save the game. */
import { rivalOf, type Team } from "../game/types.ts";
import type { GameView } from "../protocol/view.ts";

/** The agents that a team usually finds in a turn. */
const USUAL_PACE = 1.8;

function urgency(agents: number, turns: number): number {
  const needed = agents / Math.max(1, turns);
  return Math.min(1, Math.max(0, (needed - USUAL_PACE) / USUAL_PACE));
}

export function contestUrgency(own: number, rival: number): number {
  return urgency(own, Math.ceil(rival / USUAL_PACE));
}

export function urgencyOf({ left, turnsLeft, mode }: GameView, team: Team): number {
  if ("agent" in left) return urgency(left.agent, turnsLeft ?? 0);
  // The absent rival of One team covers one agent a turn.
  if (mode === "one-team") return urgency(left.red, left.blue);
  return contestUrgency(left[team], left[rivalOf(team)]);
}
