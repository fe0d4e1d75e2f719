import { createHash } from "node:crypto";

/** A linear congruential generator. The seed is hashed so that neighbours do not run alike. */
export function seeded(seed) {
  let state = createHash("sha256").update(String(seed)).digest().readUInt32LE();
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export const pick = (items, random) => items[Math.floor(random() * items.length)];
