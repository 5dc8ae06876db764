import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { Refusal } from "./refusal.ts";

/**
 * So many `points` in `duration` seconds. A busy player makes about 100 requests a minute, so a
 * class of 40 behind one address stays well under all of these.
 */
export const LIMITS = {
  player: { points: 600, duration: 60, what: "requests from this player" },
  address: { points: 12_000, duration: 60, what: "requests from this address" },
  newPlayer: { points: 300, duration: 3600, what: "new players from this address" },
  signIn: { points: 200, duration: 600, what: "sign-in attempts from this address" },
} as const;

export type LimitKind = keyof typeof LIMITS;

/** Counts in this process's memory, so each instance has allowances of its own. */
export class Limits {
  readonly #limiters: Partial<Record<LimitKind, RateLimiterMemory>> = {};

  async spend(kind: LimitKind, key: string): Promise<void> {
    try {
      await (this.#limiters[kind] ??= new RateLimiterMemory(LIMITS[kind])).consume(key);
    } catch (rejection) {
      if (!(rejection instanceof RateLimiterRes)) throw rejection;
      const waitMs = Math.max(1, rejection.msBeforeNext);
      throw new Refusal("rate_limited", `Too many ${LIMITS[kind].what}. Wait a while.`, waitMs);
    }
  }
}
