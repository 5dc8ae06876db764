import { setImmediate } from "node:timers/promises";
import { transaction } from "./database.ts";
import type { Db } from "./tables.ts";

export type Work = (trx: Db) => Promise<boolean>;

/**
 * Puts the writes of requests that arrive together into one transaction, so that they share one
 * wait for the disk. They also fail together, so a write must refuse by returning false.
 */
export class GroupCommit {
  #next?: { works: Work[]; committed: Promise<boolean[]> };

  constructor(private readonly db: Db) {}

  /** Resolves to what `work` returned, once that is on disk. */
  async run(work: Work): Promise<boolean> {
    const { works, committed } = this.#next ??= this.#gather();
    const position = works.push(work) - 1;
    return (await committed)[position];
  }

  #gather(): { works: Work[]; committed: Promise<boolean[]> } {
    const works: Work[] = [];
    const committed = setImmediate().then(() => {
      this.#next = undefined;
      return transaction(this.db, async (trx) => {
        const results = [];
        for (const work of works) results.push(await work(trx));
        return results;
      });
    });
    return { works, committed };
  }
}
