import { BLACK, type Colour, needsExactFive, type Rule, WHITE } from "../rules/board.ts";

// What a stone on an empty point would make along one line, weakest first. A shape is named by
// what it can become: a three is one stone short of a four, an open three of an open four.
export const NO_ROOM = 0;
export const ONE = 1;
export const OPEN_ONE = 2;
export const TWO = 3;
export const NARROW_TWO = 4;
export const OPEN_TWO = 5;
export const THREE = 6;
export const NARROW_THREE = 7;
export const OPEN_THREE = 8;
export const FOUR = 9;
export const OPEN_FOUR = 10;
export const FIVE = 11;
/** For Black in Renju: an overline, or two fours in the one line. */
export const FOUL = 12;

export const LONGEST_REACH = 5;

/** How far along a line a stone matters. It takes one more point to tell five from six. */
export function reachOf(rule: Rule): number {
  return rule === "freestyle" ? LONGEST_REACH - 1 : LONGEST_REACH;
}

// A line key numbers what lies on the two sides of a point. Each side is a number in base 3, with a
// digit for each point before the edge, so that placing a stone adds a constant to the key.

/** The number of a side with `room` empty points. The next room's number is one past its last. */
function emptySide(room: number): number {
  return (3 ** room - 1) / 2;
}

export const LINE_KEYS = emptySide(LONGEST_REACH + 1) ** 2;

export function emptyLineKey(behind: number, ahead: number, reach: number): number {
  return emptySide(behind) * emptySide(reach + 1) + emptySide(ahead);
}

/** What a stone adds to the key of a point from which it lies `steps` ahead, or behind if negative. */
export function stoneKey(steps: number, colour: Colour, reach: number): number {
  return colour * 3 ** (Math.abs(steps) - 1) * (steps < 0 ? emptySide(reach + 1) : 1);
}

/** By line key: Black's shape, and White's four bits up. */
export function tabulateShapes(rule: Rule): Uint8Array {
  const reach = reachOf(rule);
  const count = emptySide(reach + 1);
  const table = new Uint8Array(count * count);
  for (const colour of [BLACK, WHITE] as const) {
    const shapeOf = shapeReader(needsExactFive(rule, colour), rule === "renju" && colour === BLACK);
    const sides = sidesSeenBy(colour, reach);
    for (let key = 0; key < table.length; key++) {
      table[key] |= shapeOf(sides[key / count | 0], sides[key % count]) << 4 * (colour - 1);
    }
  }
  return table;
}

/** By a side's number: a bit for each stone of `colour`, below a bit where its room ends. */
function sidesSeenBy(colour: Colour, reach: number): number[] {
  const sides: number[] = [];
  for (let room = 0; room <= reach; room++) {
    for (let stones = 0; stones < 3 ** room; stones++) {
      const digits = Array.from({ length: room }, (_, at) => Math.floor(stones / 3 ** at) % 3);
      const usable = [...digits, 3 - colour].indexOf(3 - colour);
      sides.push(digits.slice(0, usable).reduceRight((bits, digit) => bits * 2 + +!!digit, 1));
    }
  }
  return sides;
}

function roomOf(side: number): number {
  return 31 - Math.clz32(side);
}

/** How many stones touch the point on this side. */
function runOf(side: number): number {
  return Math.min(roomOf(side), roomOf(~side & side + 1));
}

/** Each way to add a stone that could be part of a five through the point. */
function grownSides(side: number): number[] {
  return [1, 2, 4, 8].slice(0, roomOf(side)).filter((bit) => !(side & bit)).map((bit) =>
    side | bit
  );
}

function shapeReader(
  needsExact: boolean,
  hasFouls: boolean,
): (behind: number, ahead: number) => number {
  const known: number[] = [];

  function read(behind: number, ahead: number): number {
    const length = runOf(behind) + 1 + runOf(ahead);
    if (length > 5 && needsExact) return hasFouls ? FOUL : NO_ROOM;
    if (length >= 5) return FIVE;
    const shape = shapeBefore([
      ...grownSides(behind).map((grown) => shapeOf(grown, ahead)),
      ...grownSides(ahead).map((grown) => shapeOf(behind, grown)),
    ].filter((grown) => grown !== FOUL));
    return hasFouls && shape === OPEN_FOUR && length < 4 ? FOUL : shape;
  }

  const shapeOf = (behind: number, ahead: number): number =>
    known[behind << LONGEST_REACH + 1 | ahead] ??= read(behind, ahead);
  return shapeOf;
}

/** The shape that one more stone can turn into each of `grown`. */
function shapeBefore(grown: number[]): number {
  const best = Math.max(NO_ROOM, ...grown);
  const waysTo = (least: number): number => grown.filter((shape) => shape >= least).length;
  if (best === FIVE) return waysTo(FIVE) > 1 ? OPEN_FOUR : FOUR;
  if (best === OPEN_FOUR) return waysTo(OPEN_FOUR) > 1 ? OPEN_THREE : NARROW_THREE;
  if (best === FOUR) return THREE;
  if (best >= NARROW_THREE) return waysTo(NARROW_THREE) > 3 ? OPEN_TWO : NARROW_TWO;
  if (best === THREE) return TWO;
  if (best >= NARROW_TWO) return OPEN_ONE;
  return best === TWO ? ONE : NO_ROOM;
}
