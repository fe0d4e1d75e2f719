import { createHash } from "node:crypto";
import type { Random } from "../../worker/game/types.ts";

/** The same numbers for the same seed, on any machine. */
export function seeded(seed: string): Random {
  let drawn = 0;
  return () => createHash("sha256").update(`${seed} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
}
