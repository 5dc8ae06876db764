import { AXES, colourOfMove, coordinates, type Position, stonesOf } from "../rules/board.ts";
import {
  ATTACK_WEIGHT,
  DEFENCE_WEIGHT,
  LONE_FOUR,
  MOVER_VALUE,
  PROFILE_OF,
  THREAT,
  THREAT_KINDS,
  WAITER_VALUE,
} from "./profiles.ts";
import { WEIGHTS_PER_SCORE } from "./scores.ts";
import { LINE_SHAPES, neighbourBit, REACH } from "./shapes.ts";
import { WEIGHTS } from "./weights.ts";

export const MAX_SIZE = 26;

/** A cell is `row * STRIDE + column` on a board with a margin, so no step needs a bounds check. */
const STRIDE = 32;
const ROWS = MAX_SIZE + 2 * REACH + 1;
export const CELLS = ROWS * STRIDE;
export const NO_CELL = 0;

const STEPS = Int32Array.from(AXES, ([dx, dy]) => dy * STRIDE + dx);
const OFFSETS = [-4, -3, -2, -1, 1, 2, 3, 4];
/** For each of a cell's 32 neighbours: how far away it is, and the cell's bit in its line key. */
const NEIGHBOURS = Int32Array.from([...STEPS].flatMap((step) => OFFSETS.map((n) => n * step)));
const BITS = Int32Array.from(NEIGHBOURS, (_, index) => neighbourBit(-OFFSETS[index & 7]));
/** By the difference of two cells plus `CELLS`: which neighbour that is, or -1. */
const NEIGHBOUR_AT = new Int8Array(2 * CELLS).fill(-1);
NEIGHBOURS.forEach((distance, index) => NEIGHBOUR_AT[distance + CELLS] = index);

/** A move changes at most its own cell and its neighbours, for both sides. */
const CHANGES_PER_MOVE = 2 * (NEIGHBOURS.length + 1);

/** Scatters the bits of `value`. */
function scramble(value: number): number {
  const mixed = Math.imul(value ^ value >>> 16, 0x85ebca6b);
  const remixed = Math.imul(mixed ^ mixed >>> 13, 0xc2b2ae35);
  return remixed ^ remixed >>> 16;
}

/** Two words for each side's stone on each cell. */
const ZOBRIST = new Int32Array(CELLS * 4).map((_, index) => scramble(~index));

/** Whether a stone on one cell can change the other's shapes. */
export function inLine(cell: number, other: number): boolean {
  return NEIGHBOUR_AT[cell - other + CELLS] >= 0;
}

/**
 * The board as the search sees it: what each side (0 is Black) would make on every free cell, kept
 * up to date move by move. A slot is `cell * 2 + side`.
 */
export class Grid {
  readonly size: number;
  /** Every cell of the board, row by row, so that a point is an index into it. */
  readonly cells: Int32Array;
  readonly free = new Uint8Array(CELLS);
  /** By slot. */
  readonly profiles = new Uint16Array(CELLS * 2);
  side = 0;
  freeCount: number;
  /** Two independent hashes of the stones: one picks a table entry, the other confirms it. */
  hash = 0;
  checkHash: number;

  private readonly lineKeys = new Uint16Array(CELLS * 4);
  /** By slot, four bits an axis. */
  private readonly shapes = new Uint16Array(CELLS * 2);
  private readonly threatCounts = new Int32Array(THREAT_KINDS * 2);
  /** For each row and side, a bit for each cell that makes a four or better. */
  private readonly fourRows = new Int32Array(ROWS * 2);
  /** By the side to move. */
  private readonly balances = new Int32Array(2);
  /** What to take back: each move's old shapes, its cell, and where its entries began. */
  private readonly undoLog: Int32Array;
  private undoLogEnd = 0;

  constructor(position: Position) {
    const { size, moves } = position;
    this.size = size;
    this.checkHash = scramble(size);
    this.freeCount = size * size;
    this.undoLog = new Int32Array(size * size * (CHANGES_PER_MOVE + 2));
    this.cells = new Int32Array(size * size).map((_, point) => {
      const [x, y] = coordinates(point, size);
      return (y + REACH) * STRIDE + x + REACH;
    });
    for (const cell of this.cells) this.free[cell] = 1;
    for (const cell of this.cells) this.readEmptyLines(cell);
    stonesOf(position).forEach((colour, point) => {
      if (!colour) return;
      this.side = colour - 1;
      this.play(this.cells[point]);
    });
    this.side = colourOfMove(moves.length) - 1;
  }

  play(cell: number): void {
    const { free, lineKeys, shapes } = this;
    const start = this.undoLogEnd;
    const colourShift = this.side * 8;
    this.toggleHashes(cell);
    free[cell] = 0;
    this.change(cell * 2, 0);
    this.change(cell * 2 + 1, 0);
    for (let index = 0; index < 32; index++) {
      const neighbour = cell + NEIGHBOURS[index];
      // Moves are undone in order, so a taken cell's lines will be as they were when it is freed.
      if (free[neighbour] === 0) continue;
      const axis = index >> 3;
      const key = lineKeys[neighbour * 4 + axis];
      const newKey = key | BITS[index] << colourShift;
      lineKeys[neighbour * 4 + axis] = newKey;
      const changed = LINE_SHAPES[key] ^ LINE_SHAPES[newKey];
      const slot = neighbour * 2;
      if (changed & 15) this.change(slot, shapes[slot] ^ (changed & 15) << axis * 4);
      if (changed >> 4) this.change(slot + 1, shapes[slot + 1] ^ changed >> 4 << axis * 4);
    }
    this.undoLog[this.undoLogEnd++] = cell;
    this.undoLog[this.undoLogEnd++] = start;
    this.freeCount -= 1;
    this.side ^= 1;
  }

  undo(): void {
    const { undoLog, lineKeys } = this;
    const start = undoLog[this.undoLogEnd - 1];
    const cell = undoLog[this.undoLogEnd - 2];
    for (let entry = this.undoLogEnd - 3; entry >= start; entry--) {
      this.setShapes(undoLog[entry] >> 16, undoLog[entry] & 0xffff);
    }
    this.undoLogEnd = start;
    this.side ^= 1;
    const colourShift = this.side * 8;
    for (let index = 0; index < 32; index++) {
      lineKeys[(cell + NEIGHBOURS[index]) * 4 + (index >> 3)] &= ~(BITS[index] << colourShift);
    }
    this.free[cell] = 1;
    this.freeCount += 1;
    this.toggleHashes(cell);
  }

  /** The static score for the side to move. */
  evaluate(): number {
    return (this.balances[this.side] + WEIGHTS.tempo) / WEIGHTS_PER_SCORE | 0;
  }

  /** How promising `cell` looks to the side to move, in hundredths of a logit. */
  moveWeight(cell: number): number {
    const slot = cell * 2 + this.side;
    return ATTACK_WEIGHT[this.profiles[slot]] + DEFENCE_WEIGHT[this.profiles[slot ^ 1]];
  }

  threat(cell: number, side: number): number {
    return THREAT[this.profiles[cell * 2 + side]];
  }

  /** What `side` would still threaten on `cell` with an enemy stone on another cell, `block`. */
  threatDespite(block: number, cell: number, side: number): number {
    const index = NEIGHBOUR_AT[cell - block + CELLS];
    if (index < 0) return this.threat(cell, side);
    const axis = index >> 3;
    const key = this.lineKeys[cell * 4 + axis] | BITS[index] << (side ^ 1) * 8;
    const shape = LINE_SHAPES[key] >> side * 4 & 15;
    return THREAT[PROFILE_OF[this.shapes[cell * 2 + side] & ~(15 << axis * 4) | shape << axis * 4]];
  }

  /** On how many cells `side` has this very threat, which is at least `QUIET`. */
  count(threat: number, side: number): number {
    return this.threatCounts[threat * 2 + side];
  }

  /**
   * Writes the cells where `side` has a threat of `least` or more, which is at least a four, into
   * `list` from `start`. Returns where they end.
   */
  listFours(side: number, least: number, list: Int32Array, start: number): number {
    let end = start;
    for (let row = REACH; row < REACH + this.size; row++) {
      for (let bits = this.fourRows[row * 2 + side]; bits !== 0; bits &= bits - 1) {
        const cell = row * STRIDE + 31 - Math.clz32(bits & -bits);
        if (this.threat(cell, side) >= least) list[end++] = cell;
      }
    }
    return end;
  }

  private readEmptyLines(cell: number): void {
    const { lineKeys } = this;
    NEIGHBOURS.forEach((distance, index) => {
      if (this.free[cell - distance] === 0) {
        lineKeys[cell * 4 + (index >> 3)] |= BITS[index] * 0x101;
      }
    });
    let shapes = 0;
    for (let axis = 0; axis < 4; axis++) {
      shapes |= (LINE_SHAPES[lineKeys[cell * 4 + axis]] & 15) << axis * 4;
    }
    this.setShapes(cell * 2, shapes);
    this.setShapes(cell * 2 + 1, shapes);
  }

  private toggleHashes(cell: number): void {
    const index = cell * 4 + this.side * 2;
    this.hash ^= ZOBRIST[index];
    this.checkHash ^= ZOBRIST[index + 1];
  }

  private change(slot: number, shapes: number): void {
    this.undoLog[this.undoLogEnd++] = slot << 16 | this.shapes[slot];
    this.setShapes(slot, shapes);
  }

  private setShapes(slot: number, shapes: number): void {
    const side = slot & 1;
    const before = this.profiles[slot];
    const after = PROFILE_OF[shapes];
    this.shapes[slot] = shapes;
    this.profiles[slot] = after;
    this.balances[side] += MOVER_VALUE[after] - MOVER_VALUE[before];
    this.balances[side ^ 1] -= WAITER_VALUE[after] - WAITER_VALUE[before];
    const oldThreat = THREAT[before];
    const newThreat = THREAT[after];
    if (oldThreat === newThreat) return;
    this.threatCounts[oldThreat * 2 + side] -= 1;
    this.threatCounts[newThreat * 2 + side] += 1;
    if (oldThreat >= LONE_FOUR !== newThreat >= LONE_FOUR) {
      this.fourRows[slot >> 6 << 1 | side] ^= 1 << (slot >> 1 & 31);
    }
  }
}
