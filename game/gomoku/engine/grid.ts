// The board as the search sees it: what each side (0 is Black) would make on every free cell, kept
// up to date move by move. There is one, in constant arrays, which V8 reads faster than fields.
// Its loops count with arithmetic rather than branch, since the processor cannot predict them.

import {
  AXES,
  BLACK,
  type Colour,
  colourToMove,
  type Position,
  type Rule,
  SIZES,
  stepFrom,
  stonesOf,
  WHITE,
} from "../rules/board.ts";
import { DOUBLE_THREE, KINDS, WITH_FOULS } from "./profiles.ts";
import {
  emptyLineKey,
  LINE_KEYS,
  LONGEST_REACH,
  reachOf,
  stoneKey,
  tabulateShapes,
} from "./shapes.ts";

/** A cell is `row * STRIDE + column` on a board with a margin, so no step needs a bounds check. */
export const STRIDE = 32;
export const CELLS = (SIZES.max + 2 * LONGEST_REACH + 1) * STRIDE;
export const FIRST_CELL = LONGEST_REACH * STRIDE + LONGEST_REACH;
export const NO_CELL = 0;
/** The most moves that can be played after `setUp`. */
export const LEVELS = 256;

/** By axis: from one cell to the next. */
export const STEPS = Int32Array.from(AXES, ([dx, dy]) => dy * STRIDE + dx);

const MOST_NEIGHBOURS = 8 * LONGEST_REACH;
/** A change is a cell, its old shapes, its old kinds and its new kinds. */
export const CHANGE = 4;

/** What stays the same during a search, and what each move changes. */
export const grid = {
  size: 0,
  rule: "freestyle" as Rule,
  neighbours: 0,
  /** Added to Black's shapes to find their kind. */
  blackFouls: 0,
  side: 0,
  /** How many moves have been played since `setUp`. */
  level: 0,
  freeCount: 0,
};

/** By cell: 0xff while it is free, and 0 if it is taken or off the board. */
export const free = new Uint8Array(CELLS);
/** By cell: the colour on it, or 0. */
const colours = new Uint8Array(CELLS);
/** By cell: Black's entry of `KINDS`, and White's 16 bits up. */
export const kinds = new Int32Array(CELLS);
/** By cell: four bits an axis for Black, and White's 16 bits up. */
export const shapes = new Int32Array(CELLS);
/** By line, which is `cell * 4 + axis`. */
const lineKeys = new Int32Array(CELLS * 4);

const LINE_SHAPES = new Uint8Array(LINE_KEYS);
/** For each neighbour of a stone: where its line is, and what each side's stone adds to its key. */
const LINE_OFFSETS = new Int32Array(MOST_NEIGHBOURS);
const STONE_KEYS = new Int32Array(2 * MOST_NEIGHBOURS);
/** By the difference of two cells plus `CELLS`: which neighbour that is, or -1. */
const NEIGHBOUR_AT = new Int8Array(2 * CELLS);

/** What each level's move changed, from `changeEnds[level - 1]` to `changeEnds[level]`. */
export const changes = new Int32Array(LEVELS * (MOST_NEIGHBOURS + 1) * CHANGE);
export const changeEnds = new Int32Array(LEVELS);
/** Each level's cells where either side has at least a double three. */
const urgentCells = new Int16Array(LEVELS * CELLS);
const urgentStarts = new Int32Array(LEVELS);
const urgentEnds = new Int32Array(LEVELS);
/** By level: a bit for each threat that Black has on such a cell, and White's 16 bits up. */
const threatsOnce = new Int32Array(LEVELS);
const threatsTwice = new Int32Array(LEVELS);
/** By level, two independent hashes of the position: one picks a table entry, one confirms it. */
export const hashes = new Int32Array(LEVELS);
export const checkHashes = new Int32Array(LEVELS);
/** The lines whose shapes a move has changed, above the bits that have flipped. */
const flips = new Int32Array(MOST_NEIGHBOURS + 1);

/** Scatters the bits of `value`. */
function scramble(value: number): number {
  const mixed = Math.imul(value ^ value >>> 16, 0x85ebca6b);
  const remixed = Math.imul(mixed ^ mixed >>> 13, 0xc2b2ae35);
  return remixed ^ remixed >>> 16;
}

/** Two words for each side's stone on each cell. */
const ZOBRIST = new Int32Array(CELLS * 4).map((_, index) => scramble(~index));

export function cellOf(point: number): number {
  return FIRST_CELL + (point / grid.size | 0) * STRIDE + point % grid.size;
}

export function pointOf(cell: number): number {
  return ((cell - FIRST_CELL) / STRIDE | 0) * grid.size + (cell - FIRST_CELL) % STRIDE;
}

export function setUp(position: Position): void {
  const { size, rule = "freestyle" } = position;
  if (rule !== grid.rule || grid.size === 0) useRule(rule);
  Object.assign(grid, { size, freeCount: size * size });
  for (const array of [free, colours, kinds, shapes, lineKeys]) array.fill(0);
  urgentStarts[0] =
    urgentEnds[0] =
    threatsOnce[0] =
    threatsTwice[0] =
    grid.level =
      0;
  hashes[0] = checkHashes[0] = scramble(size << 8 | rule.charCodeAt(0));
  for (let point = 0; point < size * size; point++) readEmptyLines(point);
  stonesOf(position).forEach((colour, point) =>
    colour && addStone(cellOf(point), colour as Colour)
  );
  grid.side = colourToMove(position) - 1;
}

function useRule(rule: Rule): void {
  const reach = reachOf(rule);
  Object.assign(grid, { rule, neighbours: 8 * reach });
  grid.blackFouls = rule === "renju" ? WITH_FOULS : 0;
  LINE_SHAPES.set(tabulateShapes(rule));
  NEIGHBOUR_AT.fill(-1);
  let index = 0;
  STEPS.forEach((step, axis) => {
    for (let steps = -reach; steps <= reach; steps++) {
      if (steps === 0) continue;
      const distance = steps * step;
      NEIGHBOUR_AT[distance + CELLS] = index;
      LINE_OFFSETS[index] = distance * 4 + axis;
      STONE_KEYS[index] = stoneKey(-steps, BLACK, reach);
      STONE_KEYS[MOST_NEIGHBOURS + index++] = stoneKey(-steps, WHITE, reach);
    }
  });
}

function readEmptyLines(point: number): void {
  const cell = cellOf(point);
  const reach = reachOf(grid.rule);
  const room = (dx: number, dy: number): number => {
    let steps = reach;
    while (stepFrom(point, dx, dy, steps, grid.size) < 0) steps -= 1;
    return steps;
  };
  AXES.forEach(([dx, dy], axis) => {
    const key = lineKeys[cell * 4 + axis] = emptyLineKey(room(-dx, -dy), room(dx, dy), reach);
    shapes[cell] |= spread(LINE_SHAPES[key], axis);
  });
  kinds[cell] = kindsOf(shapes[cell]);
  free[cell] = 0xff;
}

/** Plays it, and makes the result level 0. */
function addStone(cell: number, colour: Colour): void {
  grid.side = colour - 1;
  play(cell);
  urgentCells.copyWithin(0, urgentStarts[1], urgentEnds[1]);
  urgentEnds[0] = urgentEnds[1] - urgentStarts[1];
  for (const byLevel of [threatsOnce, threatsTwice, hashes, checkHashes]) byLevel[0] = byLevel[1];
  grid.level = 0;
}

/** Moves the two shapes of an entry of `LINE_SHAPES` to their places among a cell's. */
function spread(pair: number, axis: number): number {
  return ((pair | pair << 12) & 0x000f000f) << axis * 4;
}

function kindsOf(shapes: number): number {
  return KINDS[shapes & 0xffff | grid.blackFouls] | KINDS[shapes >>> 16] << 16;
}

/** 1 if either threat is a double three or more, and else 0. */
function urgency(kinds: number): number {
  const carries = (kinds & 0x000f000f) + (16 - DOUBLE_THREE) * 0x00010001;
  return (carries >> 4 | carries >> 20) & 1;
}

export function play(cell: number): void {
  const { side, level, neighbours } = grid;
  free[cell] = 0;
  colours[cell] = side + 1;
  let flipCount = 0;
  for (let index = 0; index < neighbours; index++) {
    const line = cell * 4 + LINE_OFFSETS[index] | 0;
    const key = lineKeys[line];
    const newKey = key + STONE_KEYS[side * MOST_NEIGHBOURS + index] | 0;
    lineKeys[line] = newKey;
    // Moves are undone in order, so a taken cell's lines will be as they were when it is freed.
    const flipped = (LINE_SHAPES[key] ^ LINE_SHAPES[newKey]) & free[line >> 2];
    flips[flipCount] = line << 8 | flipped;
    flipCount += flipped + 0xff >> 8;
  }

  let end = changeEnds[level];
  change(cell, 0, end);
  let urgentEnd = urgentEnds[level];
  for (let index = 0; index < flipCount; index++) {
    const flip = flips[index];
    const neighbour = flip >> 10;
    const wasUrgent = urgency(kinds[neighbour]);
    end += CHANGE;
    change(neighbour, shapes[neighbour] ^ spread(flip & 0xff, flip >> 8 & 3), end);
    urgentCells[urgentEnd] = neighbour;
    urgentEnd += urgency(kinds[neighbour]) & ~wasUrgent;
  }
  changeEnds[level + 1] = end + CHANGE;
  keepUrgent(urgentStarts[level], urgentEnd, level + 1);
  hashes[level + 1] = hashes[level] ^ ZOBRIST[cell * 4 + side * 2];
  checkHashes[level + 1] = checkHashes[level] ^ ZOBRIST[cell * 4 + side * 2 + 1];
  grid.level = level + 1;
  grid.freeCount -= 1;
  grid.side = side ^ 1;
}

function change(cell: number, newShapes: number, entry: number): void {
  const newKinds = kindsOf(newShapes);
  changes[entry] = cell;
  changes[entry + 1] = shapes[cell];
  changes[entry + 2] = kinds[cell];
  changes[entry + 3] = newKinds;
  shapes[cell] = newShapes;
  kinds[cell] = newKinds;
}

/** Makes those of the listed cells that are still urgent the list of `level`, right after them. */
function keepUrgent(start: number, end: number, level: number): void {
  let kept = end;
  let once = 0;
  let twice = 0;
  for (let index = start; index < end; index++) {
    const cell = urgentCells[index];
    const both = kinds[cell];
    const threats = 1 << (both & 15) | 0x10000 << (both >> 16 & 15);
    twice |= once & threats;
    once |= threats;
    urgentCells[kept] = cell;
    kept += urgency(both);
  }
  urgentStarts[level] = end;
  urgentEnds[level] = kept;
  threatsOnce[level] = once;
  threatsTwice[level] = twice;
}

export function undo(): void {
  const { neighbours } = grid;
  const level = grid.level - 1;
  const side = grid.side ^ 1;
  const start = changeEnds[level];
  const end = changeEnds[level + 1];
  const cell = changes[start];
  for (let entry = start; entry < end; entry += CHANGE) {
    const changed = changes[entry];
    shapes[changed] = changes[entry + 1];
    kinds[changed] = changes[entry + 2];
  }
  for (let index = 0; index < neighbours; index++) {
    lineKeys[cell * 4 + LINE_OFFSETS[index] | 0] -= STONE_KEYS[side * MOST_NEIGHBOURS + index];
  }
  free[cell] = 0xff;
  colours[cell] = 0;
  grid.level = level;
  grid.freeCount += 1;
  grid.side = side;
}

/** Whether a stone on one cell can change the other's shapes. */
export function inLine(cell: number, other: number): boolean {
  return NEIGHBOUR_AT[cell - other + CELLS] >= 0;
}

export function threatOn(cell: number, side: number): number {
  return kinds[cell] >> side * 16 & 15;
}

/** What `side` would still threaten on `cell` with an enemy stone on another cell, `block`. */
export function threatDespite(block: number, cell: number, side: number): number {
  const index = NEIGHBOUR_AT[cell - block + CELLS];
  if (index < 0) return threatOn(cell, side);
  const axis = LINE_OFFSETS[index] & 3;
  const key = lineKeys[cell * 4 + axis];
  const flipped = LINE_SHAPES[key] ^
    LINE_SHAPES[key + STONE_KEYS[(side ^ 1) * MOST_NEIGHBOURS + index]];
  return kindsOf(shapes[cell] ^ spread(flipped, axis)) >> side * 16 & 15;
}

/** A bit for each threat, from a double three up, that `side` has on some cell. */
export function threatsOf(side: number): number {
  return threatsOnce[grid.level] >> side * 16 & 0xffff;
}

/** The same for two cells or more. */
export function repeatedThreatsOf(side: number): number {
  return threatsTwice[grid.level] >> side * 16 & 0xffff;
}

/**
 * Writes the cells where `side` has a threat of `least` or more, which is at least a double three,
 * into `list` from `start`. Returns where they end.
 */
export function listThreats(side: number, least: number, list: Int32Array, start: number): number {
  const last = urgentEnds[grid.level];
  let end = start;
  for (let index = urgentStarts[grid.level]; index < last; index++) {
    const cell = urgentCells[index];
    list[end] = cell;
    end += threatOn(cell, side) + 16 - least >> 4;
  }
  return end;
}

/** The colour on each point, as the rules take it. */
export function stones(): Uint8Array {
  return new Uint8Array(grid.size * grid.size).map((_, point) => colours[cellOf(point)]);
}
