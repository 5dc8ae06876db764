import { setTimeout } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { Throttle } from "../throttle.ts";

/** Whom a piece of work is for. */
export interface Caller {
  address: string;
  playerId: string;
}

/** How long one job runs before the next player has a turn. */
const TURN_MS = 1;

/** How long an address's jobs run before the server reads and answers other requests. */
const BURST_MS = 2;

/** An ordinary save takes less. The rate limits bound such jobs, so they are never held back. */
const SHORT_JOB_MS = 4;

/** How far an address may run ahead of its share. */
const CREDIT_MS = 100;

const MAX_ADDRESSES = 10_000;

interface Job extends Pick<PromiseWithResolvers<unknown>, "resolve" | "reject"> {
  work: Iterator<void>;
  spentMs: number;
}

interface Share {
  /** Each player's jobs, in the order of the players' turns. */
  waiting: Map<string, Job[]>;
  /** Since its last pause. */
  spentMs: number;
  /** The part of that which went to long jobs. */
  longMs: number;
  /** A timer that was set as the burst began, so that waiting for it at the end costs no sleep. */
  othersServed?: Promise<void>;
}

/**
 * Shares the processor between long jobs. Busy addresses get equal time, and as much again is left
 * free for everyone else. An address's players take turns, and a player's jobs run in order:
 * sending more at once gains nobody anything.
 */
export class FairShare {
  readonly #shares = new LRUCache<string, Share>({ max: MAX_ADDRESSES });
  readonly #throttle = new Throttle(CREDIT_MS);
  #busyAddresses = 0;

  /** Unless `rationed`, as in a load test, jobs still take turns but no time is left free. */
  constructor(private readonly rationed: boolean) {}

  /** Runs `work` to its end. Others may have their turn wherever it yields. */
  run<Result>({ address, playerId }: Caller, work: Iterator<void, Result>): Promise<Result> {
    const share = this.#shares.get(address) ?? { waiting: new Map(), spentMs: 0, longMs: 0 };
    this.#shares.set(address, share);
    const { promise, resolve, reject } = Promise.withResolvers<unknown>();
    const wasIdle = share.waiting.size === 0;
    const job = { work, resolve, reject, spentMs: 0 };
    share.waiting.set(playerId, [...share.waiting.get(playerId) ?? [], job]);
    if (wasIdle) this.#runAll(address, share);
    return promise as Promise<Result>;
  }

  async #runAll(address: string, share: Share): Promise<void> {
    this.#busyAddresses += 1;
    // A player who is put back goes to the end of the map, where this loop meets them again.
    for (const playerId of share.waiting.keys()) {
      if (share.spentMs >= BURST_MS) await this.#pause(address, share);
      share.othersServed ??= setTimeout();
      const began = performance.now();
      const [job, ...later] = share.waiting.get(playerId) ?? [];
      const left = takeTurn(job, began + TURN_MS) ? later : [job, ...later];
      share.waiting.delete(playerId);
      if (left.length > 0) share.waiting.set(playerId, left);
      const tookMs = performance.now() - began;
      if (job.spentMs > SHORT_JOB_MS) share.longMs += tookMs;
      job.spentMs += tookMs;
      share.spentMs += tookMs;
    }
    this.#busyAddresses -= 1;
  }

  /** By a timer even if nothing is owed: in Deno, `setImmediate` lets no other request in. */
  async #pause(address: string, share: Share): Promise<void> {
    const waitMs = this.#throttle.charge(address, share.longMs * (this.#busyAddresses + 1));
    await (this.rationed && waitMs > 0 ? setTimeout(waitMs) : share.othersServed);
    share.spentMs = share.longMs = 0;
    share.othersServed = undefined;
  }
}

/** Returns whether the job has ended. */
function takeTurn({ work, resolve, reject }: Job, until: number): boolean {
  try {
    let step = work.next();
    for (; !step.done; step = work.next()) if (performance.now() > until) return false;
    resolve(step.value);
  } catch (error) {
    reject(error);
  }
  return true;
}
