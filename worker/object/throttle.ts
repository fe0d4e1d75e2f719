import type { Rates } from "../protocol/limits.ts";

export type Pace = "fine" | "refuse" | "close";

/** A token bucket for each sender. It goes with hibernation, which takes ten quiet seconds. */
export class Throttle<Sender> {
  readonly #rates: Rates;
  readonly #buckets = new Map<Sender, { tokens: number; refused: number; at: number }>();

  constructor(rates: Rates) {
    this.#rates = rates;
  }

  /** A sender who keeps on through a whole burst of refusals is to be closed. */
  take(sender: Sender, now: number, cost = 1): Pace {
    const { messageBurst, messagesPerSecond } = this.#rates;
    const bucket = this.#buckets.get(sender) ?? { tokens: messageBurst, refused: 0, at: now };
    this.#buckets.set(sender, bucket);
    const earned = ((now - bucket.at) / 1000) * messagesPerSecond;
    bucket.tokens = Math.min(messageBurst, bucket.tokens + earned);
    bucket.at = now;
    if (bucket.tokens === messageBurst) bucket.refused = 0;
    if (bucket.tokens < cost) return ++bucket.refused > messageBurst ? "close" : "refuse";
    bucket.tokens -= cost;
    return "fine";
  }
}
