import { nextUtcDay } from "../protocol/limits.ts";
import type { Refusal, RefusalCode } from "../protocol/refusals.ts";

/** Trouble with storage, on its way to a boundary that will tell the players. */
export class Fault extends Error {
  readonly refusal: RefusalCode;

  constructor(refusal: RefusalCode, cause?: unknown) {
    super(refusal, { cause });
    this.refusal = refusal;
  }
}

/** A row that this code cannot read, as opposed to a failure that may pass. */
export function isDamage(error: unknown): boolean {
  return error instanceof Fault && error.refusal !== "storage-failed";
}

/** A spent quota has no code, only "Exceeded allowed rows written in Durable Objects free tier." */
const QUOTA = /exceeded .*free tier/i;

/** Logs an exception and words it for players. Nothing that a client sent is logged. */
export function reportFault(error: unknown, now: number): Refusal {
  const cause = error instanceof Fault ? (error.cause ?? error) : error;
  console.error(cause);
  if (QUOTA.test(String(cause))) return { code: "quota", retryAt: nextUtcDay(now) };
  return { code: error instanceof Fault ? error.refusal : "server-error" };
}
