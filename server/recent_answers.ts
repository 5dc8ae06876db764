import { LRUCache } from "lru-cache";

const MAX_ANSWERS = 256;

export interface Answer {
  body: string | Uint8Array<ArrayBuffer>;
  headers: Record<string, string>;
}

/** Remembers answers for a moment, so that many who ask the same share the work. */
export class RecentAnswers<Value = Answer> {
  // Promises, so that a read which began before a `clear` cannot be stored after it.
  readonly #answers: LRUCache<string, Promise<Value>>;

  /** Without `now`, ages go by a clock that is never set back. */
  constructor(lifeMs: number, now?: () => number) {
    const perf = now && { now };
    this.#answers = new LRUCache({ max: MAX_ANSWERS, ttl: lifeMs, ttlResolution: 0, perf });
  }

  /** A failure is shared only by those who were waiting for it. */
  get(key: string, make: () => Promise<Value>): Promise<Value> {
    const known = this.#answers.get(key);
    if (known) return known;
    const answer = make();
    this.#answers.set(key, answer);
    answer.catch(() => this.#answers.delete(key));
    return answer;
  }

  clear(): void {
    this.#answers.clear();
  }
}
