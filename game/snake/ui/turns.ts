import { opposite } from "../rules/grid.ts";

const CAPACITY = 2;

/** Turns asked for but not yet taken, so that two quick ones land on two steps. */
export class TurnQueue {
  #turns: number[] = [];

  /** `heading` is where the snake is going now. Repeats and reversals are dropped. */
  add(direction: number, heading: number): void {
    const last = this.#turns.at(-1) ?? heading;
    if (direction === last || direction === opposite(last)) return;
    if (this.#turns.length < CAPACITY) this.#turns.push(direction);
  }

  take(): number | undefined {
    return this.#turns.shift();
  }

  clear(): void {
    this.#turns = [];
  }
}
