// A point's profile is its four shapes for one side, whichever lines they lie on.
import { FIVE, FOUL, FOUR, NARROW_THREE, OPEN_FOUR, THREE, TWO } from "./shapes.ts";

// What a stone on the point would threaten, weakest first.
export const NO_THREAT = 0;
export const QUIET = 1;
export const MAKES_THREE = 2;
export const DOUBLE_THREE = 3;
/** For Black in Renju. The rules allow a few such points, whose threes are not really open. */
export const FORBIDDEN = 4;
export const LONE_FOUR = 5;
/** A four, and a closed three from which to make the next. */
export const FOUR_AND_MORE = 6;
export const FOUR_THREE = 7;
/** An open four or two fours: two ways to make five. */
export const DOUBLE_FOUR = 8;
export const MAKES_FIVE = 9;

/** Strongest first. */
export type Shapes = readonly [number, number, number, number];

/** By profile. Profile 0 has no room on any line, and also stands for a point that is taken. */
export const PROFILES: Shapes[] = [];

/** Added to four shapes for the side that has fouls. */
export const WITH_FOULS = 1 << 16;

/** By four shapes of four bits each: the profile, above four bits for its threat. */
export const KINDS = new Uint16Array(2 * WITH_FOULS);

function threatOf([first, second]: Shapes): number {
  if (first === FIVE) return MAKES_FIVE;
  if (first === OPEN_FOUR || second === FOUR) return DOUBLE_FOUR;
  if (first === FOUR) {
    if (second >= NARROW_THREE) return FOUR_THREE;
    return second === THREE ? FOUR_AND_MORE : LONE_FOUR;
  }
  if (first >= NARROW_THREE) return second >= NARROW_THREE ? DOUBLE_THREE : MAKES_THREE;
  return first >= TWO ? QUIET : NO_THREAT;
}

function isFoul(shapes: Shapes): boolean {
  const threes = shapes.filter((shape) => shape >= NARROW_THREE && shape < FOUR);
  return shapes[0] === FOUL || shapes[1] >= FOUR || threes.length > 1;
}

function addProfile(shapes: Shapes): void {
  const code = shapes.reduce((code, shape) => code << 4 | shape);
  const kind = shapes[0] === FOUL ? MAKES_FIVE : PROFILES.push(shapes) - 1 << 4 | threatOf(shapes);
  storeEveryOrder(code, 4, kind);
  storeEveryOrder(
    code | WITH_FOULS,
    4,
    isFoul(shapes) && !shapes.includes(FIVE) ? FORBIDDEN : kind,
  );
}

/** Stores `kind` under every order of the lowest `count` shapes in `code`. */
function storeEveryOrder(code: number, count: number, kind: number): void {
  KINDS[code] = kind;
  if (count === 1) return;
  const last = 4 * (count - 1);
  for (let shift = 0; shift <= last; shift += 4) {
    const swap = (code >> shift ^ code >> last) & 15;
    storeEveryOrder(code ^ swap << shift ^ swap << last, count - 1, kind);
  }
}

for (let a = 0; a <= FOUL; a++) {
  for (let b = 0; b <= a; b++) {
    for (let c = 0; c <= b; c++) for (let d = 0; d <= c; d++) addProfile([a, b, c, d]);
  }
}
