/** A player's best solo result in each role, kept in this browser. */
import { roleOf } from "../../worker/game/seats.ts";
import type { View } from "../../worker/protocol/view.ts";
import { recall, remember } from "../device/storage.ts";
import type { Texts } from "../locales/en/solo.ts";
import { t, textsOf } from "../locales/index.ts";

export const soloTexts = textsOf<Texts>("solo");

export type SoloRole = "guess" | "clue" | "two-keys";

export interface Best {
  /** Points in One team, where more is better. Turns taken in Two keys, where fewer is. */
  result: number;
  /** The room and the game that set it, so that a reload still finds it new. */
  game: string;
}

export const bestText = (role: SoloRole, { result }: Best): string =>
  role === "two-keys" ? t.turnsLeft(result) : soloTexts().points(result);

export function roleIn({ game, you }: View): SoloRole {
  if (game?.traits.twoKeys) return "two-keys";
  return roleOf(you?.seat ?? null).gives ? "clue" : "guess";
}

/** Keeps a finished game's result if it beats the best. Gives the best as it then stands. */
export function keepBest(view: View, name: string): Best | undefined {
  const { game, room } = view;
  const role = roleIn(view);
  const old = recall("bests")?.[role];
  if (game?.outcome?.winner !== "all") return old;
  const result = game.outcome.score ?? room.settings.turns - (game.turnsLeft ?? 0) + 1;
  if (old && (role === "two-keys" ? result >= old.result : result <= old.result)) return old;
  const best = { result, game: name };
  remember("bests", { ...recall("bests"), [role]: best });
  return best;
}
