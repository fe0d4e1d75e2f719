/** A long frame counts as several messages. */
const UNITS_PER_MESSAGE = 20_000;

export type Pace = "fine" | "refuse" | "close";

/** A token bucket for each sender. It goes with hibernation, which takes ten quiet seconds. */
export class Throttle<Sender> {
  readonly #perSecond: number;
  readonly #burst: number;
  readonly #buckets = new Map<Sender, { tokens: number; refused: number; at: number }>();

  constructor(perSecond: number, burst: number) {
    this.#perSecond = perSecond;
    this.#burst = burst;
  }

  /** A sender who keeps on through a whole burst of refusals is to be closed. */
  take(sender: Sender, now: number, frameSize = 0): Pace {
    const cost = 1 + Math.floor(frameSize / UNITS_PER_MESSAGE);
    const bucket = this.#buckets.get(sender) ?? { tokens: this.#burst, refused: 0, at: now };
    this.#buckets.set(sender, bucket);
    const earned = ((now - bucket.at) / 1000) * this.#perSecond;
    bucket.tokens = Math.min(this.#burst, bucket.tokens + earned);
    bucket.at = now;
    if (bucket.tokens === this.#burst) bucket.refused = 0;
    if (bucket.tokens < cost) return ++bucket.refused > this.#burst ? "close" : "refuse";
    bucket.tokens -= cost;
    return "fine";
  }
}
