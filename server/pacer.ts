import { setTimeout } from "node:timers/promises";

const GROUP_SIZE = 4;

/** The rest after a group grows with the queue, up to this: still three times the rate limit. */
const MAX_REST_MS = 6;
const WAITING_PER_REST_MS = 16;

interface Queue {
  waiting: (() => void)[];
  /** How many have gone on since the last rest. */
  admitted: number;
}

/**
 * Deno hands over every request that has arrived before it sends or reads anything else. So an
 * address's requests go on a few at a time, and other addresses' get in between.
 */
export class Pacer {
  readonly #queues = new Map<string, Queue>();

  /** Resolves when one more of the address's requests may go on. */
  async wait(address: string): Promise<void> {
    const queue = this.#queues.get(address);
    if (!queue) this.#admitAll(address);
    else if (queue.admitted < GROUP_SIZE) queue.admitted += 1;
    else await new Promise<void>((admit) => queue.waiting.push(admit));
  }

  async #admitAll(address: string): Promise<void> {
    const queue: Queue = { waiting: [], admitted: 1 };
    this.#queues.set(address, queue);
    while (queue.admitted > 0) {
      await setTimeout(Math.min(queue.waiting.length / WAITING_PER_REST_MS, MAX_REST_MS));
      const group = queue.waiting.splice(0, GROUP_SIZE);
      queue.admitted = group.length;
      for (const admit of group) admit();
    }
    this.#queues.delete(address);
  }
}
