import { LRUCache } from "lru-cache";

const MAX_ADDRESSES = 10_000;

/** Has each address wait out the time that its work is charged, beyond a little credit. */
export class Throttle {
  readonly #paidAt = new LRUCache<string, number>({ max: MAX_ADDRESSES });

  constructor(private readonly creditMs: number) {}

  /** Returns how long the address must now wait. */
  charge(address: string, costMs: number): number {
    const now = performance.now();
    const paidAt = Math.max(this.#paidAt.get(address) ?? now, now) + costMs;
    this.#paidAt.set(address, paidAt);
    return Math.max(0, paidAt - now - this.creditMs);
  }
}
