const pool = new Uint32Array(256);
let next = pool.length;

/** A number in [0, 1) that no player can predict, for room codes and keys. */
export function secureRandom(): number {
  if (next === pool.length) {
    crypto.getRandomValues(pool);
    next = 0;
  }
  return (pool[next++] ?? 0) / 2 ** 32;
}
