/** How much risk to take: below 0 only the safest moves, and 1 when only a long shot will do. */
import { type Manner, rivalOf, type Team } from "../game/types.ts";
import type { GameView } from "../protocol/view.ts";

/** The agents that a team usually finds in a turn. */
const USUAL_PACE = 2.2;
/** Each turn of One team costs a point, so the usual pace is never enough there. */
const FOR_POINTS = 0.3;
const MANNERS: Record<Manner, number> = { careful: -0.6, bold: 0.4 };

function urgency(agents: number, turns: number): number {
  const needed = agents / Math.max(1, turns);
  return Math.max(0, (needed - USUAL_PACE) / USUAL_PACE);
}

const withManner = (need: number, manner: Manner): number => Math.min(1, need + MANNERS[manner]);

export function contestDaring(own: number, rival: number, manner: Manner): number {
  return withManner(rival ? urgency(own, Math.ceil(rival / USUAL_PACE)) : 0, manner);
}

export function daringOf(
  { left, turnsLeft, traits }: GameView,
  team: Team,
  manner: Manner,
): number {
  if ("agent" in left) return withManner(urgency(left.agent, turnsLeft ?? 0), manner);
  // The absent rival covers one agent a turn.
  if (traits.absentRival) return withManner(FOR_POINTS + urgency(left.red, left.blue), manner);
  return contestDaring(left[team], left[rivalOf(team)], manner);
}
