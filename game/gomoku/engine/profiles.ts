// A point's profile is its four shapes for one side, whichever lines they lie on.
import { FIVE, FOUR, NARROW_THREE, NO_ROOM, OPEN_FOUR, THREE, TWO } from "./shapes.ts";
import { WEIGHTS } from "./weights.ts";

// What a stone on the point would threaten, weakest first.
export const NO_THREAT = 0;
export const QUIET = 1;
export const MAKES_THREE = 2;
export const DOUBLE_THREE = 3;
export const LONE_FOUR = 4;
/** A four, and a closed three from which to make the next. */
export const FOUR_AND_MORE = 5;
export const FOUR_THREE = 6;
/** An open four or two fours: two ways to make five. */
export const DOUBLE_FOUR = 7;
export const MAKES_FIVE = 8;
export const THREAT_KINDS = 9;

/** Strongest first. */
type Shapes = readonly [number, number, number, number];

/** By profile. Profile 0 has no room on any line, and also stands for a point that is taken. */
const PROFILES: Shapes[] = [];

/** By four shapes of four bits each. */
export const PROFILE_OF = new Uint16Array(1 << 16);

function listProfiles(): void {
  for (let a = 0; a <= FIVE; a++) {
    for (let b = 0; b <= a; b++) {
      for (let c = 0; c <= b; c++) {
        for (let d = 0; d <= c; d++) {
          storeEveryOrder(a | b << 4 | c << 8 | d << 12, 4, PROFILES.length);
          PROFILES.push([a, b, c, d]);
        }
      }
    }
  }
}

/** Stores `profile` under every order of the lowest `count` shapes in `code`. */
function storeEveryOrder(code: number, count: number, profile: number): void {
  PROFILE_OF[code] = profile;
  if (count === 1) return;
  const last = 4 * (count - 1);
  for (let shift = 0; shift <= last; shift += 4) {
    const swap = (code >> shift ^ code >> last) & 15;
    storeEveryOrder(code ^ swap << shift ^ swap << last, count - 1, profile);
  }
}

listProfiles();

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

/** Where in a list of weights a profile's terms are: one a shape, then one a pair of shapes. */
function termsOf(shapes: Shapes): number[] {
  // A five ends the game or forces the reply, so it is never weighed.
  if (shapes[0] === FIVE) return [];
  const terms = shapes.filter((shape) => shape !== NO_ROOM);
  for (let weaker = 1; weaker < 4 && shapes[weaker] >= TWO; weaker++) {
    for (let stronger = 0; stronger < weaker; stronger++) {
      const row = shapes[stronger] - TWO;
      terms.push(FIVE + row * (row + 1) / 2 + shapes[weaker] - TWO);
    }
  }
  return terms;
}

export const TERMS = PROFILES.map(termsOf);

function weigh(weights: readonly number[]): Int32Array {
  return Int32Array.from(TERMS, (terms) => terms.reduce((sum, term) => sum + weights[term], 0));
}

export const THREAT = Uint8Array.from(PROFILES, threatOf);
export const MOVER_VALUE = weigh(WEIGHTS.mover);
export const WAITER_VALUE = weigh(WEIGHTS.waiter);
export const ATTACK_WEIGHT = weigh(WEIGHTS.attack);
export const DEFENCE_WEIGHT = weigh(WEIGHTS.defence);
