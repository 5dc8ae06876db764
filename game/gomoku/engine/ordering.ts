import { CELLS, type Grid, inLine } from "./grid.ts";
import { MAKES_THREE } from "./profiles.ts";

/** Added to a move's weight. */
const BONUS = {
  /** A threat refutes more cheaply than a quiet move of the same worth. */
  threat: 100,
  /** In line with the side's previous stone, as the moves of an attack are. */
  followUp: 90,
  /** The last refutation at the same ply. */
  killer: 180,
  /** The last refutation of the same move. */
  counter: 120,
  /** The most, either way, for how the move has done elsewhere. */
  history: 280,
} as const;

/** No line is longer than the board has cells, so arrays by ply are that long. */
const PLIES = CELLS;

/** Guesses which moves will refute, from their shapes and from what the search has seen so far. */
export class Ordering {
  /** The moves that led here, after two blanks that stand for those before the root. */
  private readonly line = new Int32Array(PLIES + 2);
  private readonly killers = new Int32Array(PLIES);
  /** By the slot of the move to refute. */
  private readonly counters = new Int32Array(CELLS * 2);
  /** By slot. */
  private readonly history = new Int32Array(CELLS * 2);

  constructor(private readonly grid: Grid) {}

  notePlayed(cell: number, ply: number): void {
    this.line[ply + 2] = cell;
  }

  /** Moves the history towards the outcome, the further the deeper it was searched. */
  noteTried(cell: number, depth: number, refuted: boolean): void {
    const slot = cell * 2 + this.grid.side;
    const target = refuted ? BONUS.history : -BONUS.history;
    this.history[slot] += (target - this.history[slot]) * Math.min(depth, 32) >> 7;
  }

  noteRefutation(cell: number, ply: number): void {
    this.killers[ply] = cell;
    this.counters[this.line[ply + 1] * 2 + this.grid.side] = cell;
  }

  priority(cell: number, ply: number): number {
    const { grid, line } = this;
    let priority = grid.moveWeight(cell) + this.history[cell * 2 + grid.side];
    if (grid.threat(cell, grid.side) >= MAKES_THREE) priority += BONUS.threat;
    if (inLine(cell, line[ply])) priority += BONUS.followUp;
    if (cell === this.killers[ply]) priority += BONUS.killer;
    if (cell === this.counters[line[ply + 1] * 2 + grid.side]) priority += BONUS.counter;
    return priority;
  }
}
