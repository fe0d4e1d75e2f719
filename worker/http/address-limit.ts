import type { Refusal } from "../protocol/refusals.ts";

const MINUTE = 60_000;

/** An IPv6 customer holds a whole /64, and could take a new address for each request. */
export function addressOf(request: Request): string {
  const address = request.headers.get("CF-Connecting-IP") ?? "";
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/**
 * Counts requests for each address in this isolate's memory, a minute at a time. It works on
 * every plan; where a rate-limit binding exists, that is consulted as well.
 */
export class AddressLimit {
  readonly #counts = new Map<string, number>();
  #until = 0;

  #used(address: string): number {
    if (Date.now() >= this.#until) {
      this.#counts.clear();
      this.#until = Date.now() + MINUTE;
    }
    return this.#counts.get(address) ?? 0;
  }

  check(address: string, most: number): Refusal | null {
    return this.#used(address) < most ? null : { code: "too-fast", retryAt: this.#until };
  }

  async take(address: string, most: number, binding?: RateLimit): Promise<Refusal | null> {
    const refusal = this.check(address, most);
    if (refusal) return refusal;
    this.#counts.set(address, this.#used(address) + 1);
    if (!binding || (await binding.limit({ key: address })).success) return null;
    this.#counts.set(address, Infinity);
    return this.check(address, most);
  }
}
