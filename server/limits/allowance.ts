interface Window {
  endsAt: number;
  spent: number;
}

/** Gives each key so many points in a window of time, which opens when the key first spends. */
export class Allowance {
  /** In the order in which they opened, and so in which they end. */
  readonly #windows = new Map<string, Window>();

  constructor(private readonly points: number, private readonly windowMs: number) {}

  /** Counts `points` in any case. Returns how long the key must wait, or 0 if it had them left. */
  spend(key: string, points: number, now: number): number {
    let window = this.#windows.get(key);
    if (!window || window.endsAt <= now) {
      this.#forgetEnded(now);
      this.#windows.set(key, window = { endsAt: now + this.windowMs, spent: 0 });
    }
    window.spent += points;
    return window.spent > this.points ? window.endsAt - now : 0;
  }

  refund(key: string, points: number): void {
    const window = this.#windows.get(key);
    if (window) window.spent = Math.max(0, window.spent - points);
  }

  #forgetEnded(now: number): void {
    for (const [key, { endsAt }] of this.#windows) {
      if (endsAt > now) return;
      this.#windows.delete(key);
    }
  }
}
