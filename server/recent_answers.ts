/** Well inside the second in which another process's write has to show. */
const LIFE_MS = 500;
const MAX_ANSWERS = 256;

export interface Answer {
  body: Uint8Array<ArrayBuffer>;
  headers: Record<string, string>;
}

/** Remembers answers for a moment. This process clears it whenever it writes. */
export class RecentAnswers {
  // Promises, so that a read which began before a write cannot be stored after it.
  readonly #answers = new Map<string, { answer: Promise<Answer>; madeAt: number }>();

  constructor(private readonly now: () => number) {}

  get(key: string, make: () => Promise<Answer>): Promise<Answer> {
    const now = this.now();
    const known = this.#answers.get(key);
    if (known && Math.abs(now - known.madeAt) < LIFE_MS) return known.answer;
    if (this.#answers.size >= MAX_ANSWERS) this.clear();
    const answer = make();
    this.#answers.set(key, { answer, madeAt: now });
    return answer;
  }

  clear(): void {
    this.#answers.clear();
  }
}
