import { expectMove, IllegalMove, type Move } from "@/core/mode.ts";

export const BLACK = 1;
export const WHITE = 2;
export type Colour = typeof BLACK | typeof WHITE;

export const COLOUR_NAMES = { [BLACK]: "Black", [WHITE]: "White" } as const;

export const DEFAULT_SIZE = 15;

/** Columns are lettered A to Z. */
export const SIZES = { min: 5, max: 26 };

export const RULES = {
  freestyle: { title: "Freestyle", description: "Five or more in a row wins." },
  standard: { title: "Standard", description: "Exactly five wins, and six does not." },
  renju: { title: "Renju", description: "Black may not make six, two fours or two open threes." },
  caro: { title: "Caro", description: "Exactly five wins, unless both its ends are blocked." },
} as const;

export type Rule = keyof typeof RULES;

/** Caro is only read from records. */
export const PLAYED_RULES: readonly Rule[] = ["freestyle", "standard", "renju"];

/** A point is `y * size + x`. */
export interface Position {
  size: number;
  /** Black's and White's in turn. */
  moves: number[];
  /** White stones that stood there before the first move. */
  handicap?: number[];
  /** The default is freestyle. */
  rule?: Rule;
}

/** Along a row, down a column, and the two diagonals. */
export const AXES = [[1, 0], [0, 1], [1, 1], [1, -1]] as const;

export type Axis = (typeof AXES)[number];

export function directionsOf([dx, dy]: Axis): [dx: number, dy: number][] {
  return [[dx, dy], [-dx, -dy]];
}

export function colourOfMove(index: number): Colour {
  return index % 2 === 0 ? BLACK : WHITE;
}

export function opponent(colour: Colour): Colour {
  return colour === BLACK ? WHITE : BLACK;
}

export function coordinates(point: number, size: number): [x: number, y: number] {
  return [point % size, Math.floor(point / size)];
}

export function colourToMove({ moves }: Position): Colour {
  return colourOfMove(moves.length);
}

/** The same game after its first `count` moves. */
export function positionAfter({ size, rule, handicap, moves }: Position, count: number): Position {
  return { size, rule, handicap, moves: moves.slice(0, count) };
}

/** Stones that were set up in any order, as moves in turn. Null if White has too few for that. */
export function inTurn<Stone>(
  black: Stone[],
  white: Stone[],
  toMove: Colour,
): { moves: Stone[]; handicap: Stone[] } | null {
  const replies = black.length - Number(toMove === WHITE);
  if (replies < 0 || replies > white.length) return null;
  const moves = black.flatMap((stone, index) => index < replies ? [stone, white[index]] : [stone]);
  return { moves, handicap: white.slice(replies) };
}

/** The colour on each point, or 0. */
export function stonesOf({ size, moves, handicap = [] }: Position): Uint8Array {
  const stones = new Uint8Array(size * size);
  for (const point of handicap) stones[point] = WHITE;
  moves.forEach((point, index) => stones[point] = colourOfMove(index));
  return stones;
}

/** The point `steps` along (`dx`, `dy`) from `point`, or -1 off the board. */
export function stepFrom(
  point: number,
  dx: number,
  dy: number,
  steps: number,
  size: number,
): number {
  const x = point % size + dx * steps;
  const y = Math.floor(point / size) + dy * steps;
  return x >= 0 && y >= 0 && x < size && y < size ? y * size + x : -1;
}

/** How many stones of `colour` follow `point` without a gap, along (`dx`, `dy`). */
export function runLength(
  stones: Uint8Array,
  size: number,
  point: number,
  [dx, dy]: readonly [number, number],
  colour: number,
): number {
  let length = 0;
  while (stones[stepFrom(point, dx, dy, length + 1, size)] === colour) length += 1;
  return length;
}

/** Whether a row of six or more counts for nothing. */
export function needsExactFive(rule: Rule, colour: Colour): boolean {
  return rule === "renju" ? colour === BLACK : rule !== "freestyle";
}

/** The ends of the winning row that a stone of `colour` on `point` makes, if any. */
export function fiveThrough(
  stones: Uint8Array,
  size: number,
  point: number,
  colour: Colour,
  rule: Rule = "freestyle",
): [from: number, to: number] | null {
  for (const [dx, dy] of AXES) {
    const behind = runLength(stones, size, point, [-dx, -dy], colour);
    const ahead = runLength(stones, size, point, [dx, dy], colour);
    const length = behind + 1 + ahead;
    if (length < 5 || length > 5 && needsExactFive(rule, colour)) continue;
    const along = (steps: number): number => stepFrom(point, dx, dy, steps, size);
    if (rule === "caro" && stones[along(-behind - 1)] && stones[along(ahead + 1)]) continue;
    return [along(-behind), along(ahead)];
  }
  return null;
}

export function freePoints(stones: Uint8Array): number[] {
  return [...stones.keys()].filter((point) => stones[point] === 0);
}

export function isFree({ moves, handicap }: Position, point: number): boolean {
  return !moves.includes(point) && !handicap?.includes(point);
}

/** The point that `move` names, which must be free. */
export function freePoint(position: Position, move: Move): number {
  const { size } = position;
  expectMove(move, [["x", size - 1], ["y", size - 1]]);
  const point = move[1] * size + move[0];
  if (!isFree(position, point)) throw new IllegalMove("that point is taken");
  return point;
}

/** As players write it: H8 is the centre of a 15 × 15 board, counted from the bottom left. */
export function pointName(point: number, size: number): string {
  const [x, y] = coordinates(point, size);
  return String.fromCharCode(65 + x) + (size - y);
}
