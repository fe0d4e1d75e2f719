import { type Rates, scaleRates } from "../protocol/limits.ts";
import type { RoomObject } from "./room-object.ts";

export interface Env {
  ROOMS: DurableObjectNamespace<RoomObject>;
  /** Optional rate-limit bindings, which count across all the isolates of a location. */
  CREATE_LIMIT?: RateLimit;
  WRONG_CODE_LIMIT?: RateLimit;
  /** Multiplies every rate limit and write budget. */
  RATE_SCALE?: string;
  COMPUTER_PACE_MS?: string;
}

export function ratesOf(env: Env): Rates {
  return scaleRates(Number(env.RATE_SCALE) || 1);
}

const USUAL_PACE_MS = 2000;

export function computerPaceOf(env: Env): number {
  const pace = Number.parseFloat(env.COMPUTER_PACE_MS ?? "");
  return pace >= 0 ? pace : USUAL_PACE_MS;
}
