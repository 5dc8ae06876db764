import { setTimeout } from "node:timers/promises";
import { Pacer } from "../pacer.ts";
import { Refusal } from "../refusal.ts";
import { Throttle } from "../throttle.ts";
import { Allowance } from "./allowance.ts";
import { type Capacity, InFlight } from "./in_flight.ts";

/**
 * So many `points` in `duration` seconds. A busy player makes about 100 requests a minute, so a
 * class of 40 behind one address stays well under all of these.
 */
export const LIMITS = {
  player: { points: 600, duration: 60, what: "requests from this player" },
  address: { points: 12_000, duration: 60, what: "requests from this address" },
  newPlayer: { points: 300, duration: 3600, what: "new players from this address" },
  signIn: { points: 200, duration: 600, what: "sign-in attempts from this address" },
  wrongCode: { points: 300, duration: 600, what: "wrong contest codes from this address" },
  storedBytes: { points: 10e6, duration: 60, what: "bytes of play stored from this address" },
  offer: { points: 12, duration: 60, what: "offers from this player" },
  phrase: { points: 8, duration: 60, what: "phrases from this player" },
  report: { points: 10, duration: 3600, what: "reports from this player" },
  addressReport: { points: 120, duration: 3600, what: "reports from this address" },
} as const;

const KB = 1024;

/** In bytes of body. A class of 40 that all send two of a browser's largest pieces fits. */
export const APPENDS: Capacity = {
  player: 576 * KB,
  address: 3072 * KB,
  server: 6144 * KB,
  assured: 64 * KB,
  what: "saves under way",
};

/** Of replays and players' data, which need no player. */
export const DOWNLOADS: Capacity = {
  player: Infinity,
  address: 48,
  server: 96,
  assured: 2,
  what: "downloads under way",
};

/** Ten classes of 40 behind one address fit, or five with two windows each. */
export const STREAMS: Capacity = {
  player: 32,
  address: 400,
  server: 8000,
  assured: 2,
  what: "event streams open",
};

/**
 * Collecting what long bodies leave behind stops everyone, and is in nobody's turn. This is six
 * times the rate at which an address may store play, and no ordinary autosave is long.
 */
const LONG_BODIES = { from: 16 * KB, bytesPerMs: 1000, creditMs: 250 };

/** An address that keeps to its allowance's rate, but for a few requests at once, is not paced. */
const UNPACED = { everyMs: LIMITS.address.duration * 1000 / LIMITS.address.points, atOnce: 4 };

export type LimitKind = keyof typeof LIMITS;

/** Counts in this process's memory, so each instance has allowances of its own. */
export class Limits {
  readonly appends = new InFlight(APPENDS);
  readonly downloads = new InFlight(DOWNLOADS);
  readonly streams = new InFlight(STREAMS);
  readonly #pacer = new Pacer();
  readonly #longBodies = new Throttle(LONG_BODIES.creditMs);
  readonly #requests = new Throttle(UNPACED.everyMs * UNPACED.atOnce);
  readonly #allowances: Partial<Record<LimitKind, Allowance>> = {};

  /** Resolves when the address may have a body of this length parsed. */
  async paceBody(address: string, length: number): Promise<void> {
    if (length < LONG_BODIES.from) return;
    const waitMs = this.#longBodies.charge(address, length / LONG_BODIES.bytesPerMs);
    if (waitMs > 0) await setTimeout(waitMs);
  }

  /** Takes back one `spend`, of something that turned out not to count. */
  refund(kind: LimitKind, key: string): void {
    this.#allowances[kind]?.refund(key, 1);
  }

  async spend(kind: LimitKind, key: string, points = 1): Promise<void> {
    // Every request is counted by its address before anything else is done for it.
    if (kind === "address" && this.#requests.charge(key, UNPACED.everyMs) > 0) {
      await this.#pacer.wait(key);
    }
    const limit = LIMITS[kind];
    const allowance = this.#allowances[kind] ??= new Allowance(limit.points, limit.duration * 1000);
    const waitMs = allowance.spend(key, points, performance.now());
    if (waitMs > 0) {
      throw new Refusal("rate_limited", `Too many ${limit.what}. Wait a while.`, waitMs);
    }
  }
}
