import { listContestChanges } from "@/db/contests.ts";
import type { Db } from "@/db/tables.ts";
import { changePoll } from "../events/change_poll.ts";
import type { Repeater } from "../repeater.ts";
import { statusOf } from "./schedule.ts";
import { type ContestSnapshot, readSnapshot } from "./snapshot.ts";

export interface ContestListener {
  /** It is told of no earlier version. */
  version: number;
  /** Told before all others, as a big screen is. */
  first: boolean;
  /** With null once the contest is deleted. It may be told when nothing has changed. */
  tell(snapshot: ContestSnapshot | null): void;
}

/** The pause after reading a contest: at least so long, and so many times what that took. */
const REST = { ms: 250, factor: 3 };

/** Bans, hidden runs, deletions and players' own names change a contest but not its version. */
const MAX_AGE_MS = 2000;

/** Of one contest, at each poll. Sending to hundreds at once would hold up their saves. */
const TOLD_AT_ONCE = 25;

/** A contest that has listeners here. */
class Followed {
  readonly listeners = new Set<ContestListener>();
  /** Those who have not had `snapshot` yet, longest waiting first. */
  readonly untold = new Set<ContestListener>();
  /** The latest that is known to exist. */
  version = 0;
  #snapshot: ContestSnapshot | null = null;
  #readAt = -Infinity;
  #restsUntil = 0;

  constructor(private readonly id: string) {}

  async update(db: Db, now: number): Promise<void> {
    if (performance.now() >= this.#restsUntil && this.#isStale(now)) await this.#read(db, now);
    const waiting = [...this.untold];
    const next = [
      ...waiting.filter(({ first }) => first),
      ...waiting.filter(({ first }) => !first),
    ];
    for (const listener of next.slice(0, TOLD_AT_ONCE)) {
      this.untold.delete(listener);
      const version = this.#snapshot?.contest.version ?? Infinity;
      if (version >= listener.version) listener.tell(this.#snapshot);
    }
  }

  #isStale(now: number): boolean {
    const contest = this.#snapshot?.contest;
    return !contest || contest.version < this.version ||
      Math.abs(now - this.#readAt) > MAX_AGE_MS ||
      statusOf(contest, now) !== statusOf(contest, this.#readAt);
  }

  async #read(db: Db, now: number): Promise<void> {
    const began = performance.now();
    this.#snapshot = await readSnapshot(db, this.id, now);
    this.#readAt = now;
    const ended = performance.now();
    this.#restsUntil = ended + Math.max(REST.ms, REST.factor * (ended - began));
    for (const listener of this.listeners) this.untold.add(listener);
  }
}

/** Works out each contest's standings once for all its listeners, at a bounded rate. */
export class ContestFeed {
  readonly #followed = new Map<string, Followed>();
  readonly #poll: Repeater;

  constructor(private readonly db: Db, private readonly now: () => number) {
    this.#poll = changePoll(now, () => this.#followed.size > 0, (time) => this.#readSince(time));
  }

  listen(id: string, listener: ContestListener): Disposable {
    const followed = this.#followed.get(id) ?? new Followed(id);
    this.#followed.set(id, followed);
    followed.version = Math.max(followed.version, listener.version);
    followed.listeners.add(listener);
    followed.untold.add(listener);
    this.#poll.wake();
    return {
      [Symbol.dispose]: () => {
        followed.untold.delete(listener);
        followed.listeners.delete(listener);
        if (followed.listeners.size === 0) this.#followed.delete(id);
      },
    };
  }

  stop(): Promise<void> {
    return this.#poll.stop();
  }

  async #readSince(time: number): Promise<void> {
    for (const { id, version } of await listContestChanges(this.db, time)) {
      const followed = this.#followed.get(id);
      if (followed) followed.version = Math.max(followed.version, version);
    }
    for (const followed of this.#followed.values()) await followed.update(this.db, this.now());
  }
}
