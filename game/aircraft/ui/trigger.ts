/** Turns presses of any length, from several devices, into one fire bit a tick. */
export class Trigger {
  readonly #holders = new Set<string>();
  #unsentPresses = 0;
  #wasDown = false;

  /** `counts` is false while play is stopped: the button is then held, but queues no shot. */
  press(holder: string, counts: boolean): void {
    if (counts && !this.#holders.has(holder)) this.#unsentPresses += 1;
    this.#holders.add(holder);
  }

  lift(holder: string): void {
    this.#holders.delete(holder);
  }

  release(): void {
    this.#holders.clear();
    this.#unsentPresses = 0;
  }

  /** Whether fire is down for the next tick. */
  next(): boolean {
    if (this.#unsentPresses === 0) return this.#wasDown = this.#holders.size > 0;
    // The rules see a press as fresh only after a tick without one.
    if (!this.#wasDown) this.#unsentPresses -= 1;
    return this.#wasDown = !this.#wasDown;
  }
}
