/** A view's animation time, and how long the view is busy with showing the last step. */
export class ViewClock {
  #nowMs = 0;
  #busyUntilMs = 0;

  get nowMs(): number {
    return this.#nowMs;
  }

  get busy(): boolean {
    return this.#nowMs < this.#busyUntilMs;
  }

  advance(elapsedMs: number): void {
    this.#nowMs += elapsedMs;
  }

  /** Counts from now, unless the animation starts at another time. */
  keepBusy(durationMs: number, startMs: number = this.#nowMs): void {
    this.#busyUntilMs = startMs + durationMs;
  }

  clearBusy(): void {
    this.#busyUntilMs = 0;
  }
}
