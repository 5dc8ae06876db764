import { transaction } from "@/db/database.ts";
import { advanceMatch } from "@/db/match_advances.ts";
import { listActive, listDue } from "@/db/matches.ts";
import { lockAliveAt, recordAlive } from "@/db/uptime.ts";
import type { Arcade } from "../arcade.ts";
import { Repeater } from "../repeater.ts";
import { settledMatch, toNextVersion } from "./changes.ts";
import { fromRow } from "./stored_match.ts";
import { isByDays, postpone } from "./timing.ts";

const BEAT_MS = 1000;

/** A gap in the beats that is shorter than this is no outage. */
const MIN_OUTAGE_MS = 2 * BEAT_MS;

/** Longer than any clock that is counted in seconds starts with. */
const HORIZON_MS = 4 * 60 * 60 * 1000;

/**
 * While any clock runs, notes each second in the database that the arcade is up, and ends matches
 * that have run out. After a start or a database outage, it gives back the time in which no
 * instance made such a note.
 */
export class Timekeeper {
  /** Since when this instance has been able to serve. Null while the database is failing. */
  #upSince: number | null = null;
  #refunded?: Promise<void> = Promise.resolve();
  #isServing = false;
  readonly #beats = new Repeater(BEAT_MS, () => this.#beat());

  constructor(private readonly arcade: () => Arcade) {}

  /** Only a server calls this. That an operator's command is running says nothing of outages. */
  start(): void {
    [this.#isServing, this.#upSince, this.#refunded] = [true, this.arcade().now(), undefined];
    this.wake();
  }

  /** Resolves once no clock is charged for an outage. Nothing may judge a deadline before that. */
  ready(): Promise<void> {
    return this.#refunded ??= this.#refund().catch(this.#noteOutage);
  }

  wake(): void {
    if (this.#isServing) this.#beats.wake();
  }

  stop(): Promise<void> {
    return this.#beats.stop();
  }

  async #beat(): Promise<boolean> {
    const arcade = this.arcade();
    await this.ready();
    const due = await listDue(arcade.db, arcade.now() + HORIZON_MS).catch(this.#noteOutage);
    if (due.length === 0) return false;
    await arcade.batchedWrite((trx) => recordAlive(trx, arcade.now()).then(() => true))
      .catch(this.#noteOutage);
    for (const { id, deadline } of due) {
      if (deadline <= arcade.now()) await settledMatch(arcade, id);
    }
    return true;
  }

  readonly #noteOutage = (error: unknown): never => {
    [this.#upSince, this.#refunded] = [null, undefined];
    this.wake();
    throw error;
  };

  async #refund(): Promise<void> {
    const { db, now } = this.arcade();
    const active = (from: typeof db) => listActive(from, now() + HORIZON_MS, now() - HORIZON_MS);
    if ((await active(db)).length === 0) return;
    await transaction(db, async (trx) => {
      const aliveAt = await lockAliveAt(trx);
      const upSince = this.#upSince ?? now();
      for (const match of (await active(trx)).map(fromRow)) {
        // An instance that changed the match was up at the time, even if it had yet to beat.
        const outageMs = upSince - Math.max(aliveAt, match.changedAt);
        if (outageMs < MIN_OUTAGE_MS || isByDays(match)) continue;
        postpone(match, outageMs);
        await advanceMatch(trx, toNextVersion(match, now()));
      }
      await recordAlive(trx, now());
    });
    this.wake();
  }
}
