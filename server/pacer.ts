import { setTimeout } from "node:timers/promises";

const GROUP_SIZE = 4;

interface Group {
  size: number;
  starts?: Promise<void>;
  ends: Promise<void>;
}

/**
 * Deno hands over every request that has arrived before it sends or reads anything else. So an
 * address's requests go on a few at a time, and other addresses' get in between.
 */
export class Pacer {
  readonly #lastGroups = new Map<string, Group>();

  /** Resolves when one more of the address's requests may go on. */
  wait(address: string): Promise<void> | undefined {
    const last = this.#lastGroups.get(address);
    const group = last && last.size < GROUP_SIZE ? last : this.#addGroup(address, last?.ends);
    group.size += 1;
    return group.starts;
  }

  #addGroup(address: string, starts?: Promise<void>): Group {
    const ends = Promise.resolve(starts).then(async () => {
      await setTimeout();
      if (this.#lastGroups.get(address) === group) this.#lastGroups.delete(address);
    });
    const group = { size: 0, starts, ends };
    this.#lastGroups.set(address, group);
    return group;
  }
}
