import { setTimeout } from "node:timers/promises";

/** Whom a piece of work is for. */
export interface Caller {
  address: string;
  playerId: string;
}

/** How long one job runs before the next has its turn. */
const TURN_MS = 1;

/** How long jobs run in all before the server reads and answers other requests. */
const BURST_MS = 4;

/** Does a turn's work, and returns whether that was the last. */
type Job = () => boolean;

/**
 * Shares the processor between long jobs. Addresses take turns, an address's players share its
 * turns, and a player's jobs run in order: sending more at once gains nobody anything.
 */
export class FairShare {
  /** By address and then by player, each in the order of their turns. */
  readonly #waiting = new Map<string, Map<string, Job[]>>();
  #spentMs = 0;
  #busy = false;

  /** Runs `work` to its end. Others may have their turn wherever it yields. */
  run<Result>({ address, playerId }: Caller, work: Iterator<void, Result>): Promise<Result> {
    const { promise, resolve, reject } = Promise.withResolvers<Result>();
    const players = this.#waiting.get(address) ?? new Map<string, Job[]>();
    const job = (): boolean => {
      try {
        for (const ends = performance.now() + TURN_MS; performance.now() < ends;) {
          const step = work.next();
          if (!step.done) continue;
          resolve(step.value);
          return true;
        }
        return false;
      } catch (error) {
        reject(error);
        return true;
      }
    };
    this.#waiting.set(address, players.set(playerId, [...players.get(playerId) ?? [], job]));
    if (!this.#busy) this.#runAll();
    return promise;
  }

  async #runAll(): Promise<void> {
    this.#busy = true;
    while (this.#waiting.size > 0) {
      if (this.#spentMs >= BURST_MS) {
        // In Deno, a chain of `setImmediate`s lets no other request in.
        await setTimeout();
        this.#spentMs = 0;
      }
      const began = performance.now();
      rotate(this.#waiting, (players) => {
        rotate(players, (jobs) => {
          if (jobs[0]()) jobs.shift();
          return jobs.length > 0;
        });
        return players.size > 0;
      });
      this.#spentMs += performance.now() - began;
    }
    this.#busy = false;
  }
}

/** Serves the first in `queue`, who goes to the back if `serve` says that there is more to do. */
function rotate<Entry>(queue: Map<string, Entry>, serve: (entry: Entry) => boolean): void {
  const [[key, entry]] = queue;
  queue.delete(key);
  if (serve(entry)) queue.set(key, entry);
}
