import type { CommonState } from "../rules/body.ts";
import { type Cell, neighbour, opposite } from "../rules/grid.ts";

const QUEUED_TURNS = 2;

/** What steering has to know of a mode. */
export interface Course<State> {
  /** The snake has yet to set off. */
  atStart(state: State): boolean;
  /** The snake is moving to a start by itself. */
  arriving?(state: State): boolean;
  blocked(state: State, cell: Cell): boolean;
}

/** Makes a direction for each step out of those that the player asks for. */
export class Steering<State extends CommonState> {
  /** Asked for but not yet taken, so that two quick turns land on two steps. */
  #turns: number[] = [];
  #holding: boolean;

  constructor(readonly course: Course<State>, readonly state: () => State) {
    this.#holding = course.atStart(state());
  }

  /** The snake stands still until it is given a direction. */
  get waiting(): boolean {
    return this.#holding && this.#turns.length === 0 && !this.course.arriving?.(this.state());
  }

  /** Repeats are dropped, and so are reversals once the snake is under way. */
  steer(direction: number): void {
    const state = this.state();
    if (this.course.arriving?.(state)) return;
    const last = this.#turns.at(-1) ?? state.direction;
    if (direction !== opposite(last)) {
      this.#holding = false;
      if (direction !== last && this.#turns.length < QUEUED_TURNS) this.#turns.push(direction);
    } else if (this.waiting) this.#turnRound(state, direction);
  }

  /** Null while it waits. */
  next(): number | null {
    const state = this.state();
    if (this.course.arriving?.(state)) {
      this.#holding = true;
      this.clear();
    }
    return this.waiting ? null : this.#turns.shift() ?? state.direction;
  }

  clear(): void {
    this.#turns = [];
  }

  /** It then waits again, since a start has a wall just behind it. */
  #turnRound(state: State, back: number): void {
    const side = [(back + 3) % 4, (back + 1) % 4].find((way) => {
      const aside = neighbour(state.snake[0], way);
      return [aside, neighbour(aside, back)].every((cell) => !this.course.blocked(state, cell));
    });
    if (side !== undefined) this.#turns = [side, back];
  }
}
