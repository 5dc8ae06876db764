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

/** How far along a line a stone matters. */
export const REACH = 4;

/** The bit for the neighbour `offset` steps away. A line key holds Black's eight, then White's. */
export function neighbourBit(offset: number): number {
  return 1 << (offset < 0 ? offset + REACH : offset + REACH - 1);
}

const UNKNOWN = 0xff;
const known = new Uint8Array(1 << 16).fill(UNKNOWN);

function shapeOf(own: number, blocked: number): number {
  const key = own | blocked << 8;
  if (known[key] === UNKNOWN) known[key] = hasFive(own) ? FIVE : shapeByNextStone(own, blocked);
  return known[key];
}

/** With the point itself, which has no bit, four neighbours in a row are five. */
function hasFive(own: number): boolean {
  return (own & own >> 1 & own >> 2 & own >> 3) !== 0;
}

function shapeByNextStone(own: number, blocked: number): number {
  let best = NO_ROOM;
  let ways = 0;
  let openThrees = 0;
  for (let bit = 1; bit < 0x100; bit <<= 1) {
    if ((own | blocked) & bit) continue;
    const grown = shapeOf(own | bit, blocked);
    if (grown >= NARROW_THREE) openThrees += 1;
    if (grown === best) ways += 1;
    if (grown > best) {
      best = grown;
      ways = 1;
    }
  }
  if (best === FIVE) return ways > 1 ? OPEN_FOUR : FOUR;
  if (best === OPEN_FOUR) return ways > 1 ? OPEN_THREE : NARROW_THREE;
  if (best === FOUR) return THREE;
  if (best >= NARROW_THREE) return openThrees > 3 ? OPEN_TWO : NARROW_TWO;
  if (best === THREE) return TWO;
  if (best >= NARROW_TWO) return OPEN_ONE;
  return best === TWO ? ONE : NO_ROOM;
}

function tabulate(): Uint8Array {
  const table = new Uint8Array(1 << 16);
  for (let key = 0; key < table.length; key++) {
    const black = key & 0xff;
    const white = key >> 8;
    table[key] = shapeOf(black & ~white, white) | shapeOf(white & ~black, black) << 4;
  }
  return table;
}

/** By line key, where the edge counts as both colours: Black's shape, and White's four bits up. */
export const LINE_SHAPES = tabulate();
