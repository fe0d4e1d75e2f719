import type { Game, ModeId } from "../types.ts";
import { classic, shared } from "./classic.ts";
import type { Mode } from "./mode.ts";
import { oneTeam } from "./one-team.ts";
import { twoKeys } from "./two-keys.ts";

export const MODES: Record<ModeId, Mode> = {
  classic,
  "one-team": oneTeam,
  shared,
  "two-keys": twoKeys,
};

export const MODE_IDS = Object.keys(MODES) as ModeId[];

export const modeOf = (game: Game): Mode => MODES[game.deal.mode];
