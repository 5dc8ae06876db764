import { setTimeout } from "node:timers/promises";
import { LRUCache } from "lru-cache";

/** The pause after a read, as a multiple of what it took. A small contest's goes unnoticed. */
const REST_FACTOR = 8;
const MAX_REST_MS = 500;
const MAX_REMEMBERED = 1000;

/**
 * Bounds how often one thing is read, however many ask for it. Those who ask during a pause share
 * the read that follows it, so nobody is given anything older than their request.
 */
export class SharedReads<Result> {
  readonly #next = new Map<string, Promise<Result>>();
  readonly #restsUntil = new LRUCache<string, number>({ max: MAX_REMEMBERED });

  read(id: string, read: () => Promise<Result>): Promise<Result> {
    const next = this.#next.get(id) ?? this.#readAfterRest(id, read);
    this.#next.set(id, next);
    return next;
  }

  async #readAfterRest(id: string, read: () => Promise<Result>): Promise<Result> {
    await setTimeout(Math.max(0, (this.#restsUntil.get(id) ?? 0) - performance.now()));
    this.#next.delete(id);
    const began = performance.now();
    const result = await read();
    const ended = performance.now();
    this.#restsUntil.set(id, ended + Math.min(MAX_REST_MS, REST_FACTOR * (ended - began)));
    return result;
  }
}
