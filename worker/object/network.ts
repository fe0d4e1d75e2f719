/** Names cost nothing, so a room also tells its guests apart by where they connect from. */
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Refusal } from "../protocol/refusals.ts";
import type { World } from "../room/handler.ts";
import type { Room } from "../room/types.ts";

/**
 * Sixteen bits of an address's hash: enough to tell a room's guests apart, and too few to find
 * the address again. It is negative, so that a budget can keep it beside people's ids.
 */
export function networkOf(address: string): number {
  return -1 - new DataView(sha256(utf8ToBytes(address)).buffer).getUint16(0);
}

/** Counts against a network the rows that the step from the present room to `next` costs. */
export function chargeNetwork(
  { room, rates }: World,
  next: Room,
  network: number | undefined,
): Room | Refusal {
  if (network === undefined) return next;
  const { until, spent, by } = next.budget;
  const own = (by[network] ?? 0) + spent - (room.budget.until === until ? room.budget.spent : 0);
  if (own > rates.lobbyWritesPerAddress) return { code: "budget", retryAt: until };
  return { ...next, budget: { until, spent, by: { ...by, [network]: own } } };
}
