// A position as a short text, since every player of the puzzles downloads all of them.

/** Each colour's points, rising. */
export interface Stones {
  black: number[];
  white: number[];
}

/** A digit is a stone: twice the empty points before it, plus 1 if it is white. */
const FIRST_DIGIT = "(".charCodeAt(0);
const LONGEST_GAP = 25;
/** Stands for `LONGEST_GAP` empty points. */
const GAP = "~";

export function encodeStones({ black, white }: Stones): string {
  let next = 0;
  return [...black, ...white].sort((a, b) => a - b).map((point) => {
    const gap = point - next;
    next = point + 1;
    const digit = gap % LONGEST_GAP * 2 + Number(white.includes(point));
    return GAP.repeat(gap / LONGEST_GAP) + String.fromCharCode(FIRST_DIGIT + digit);
  }).join("");
}

export function decodeStones(code: string): Stones {
  const stones: Stones = { black: [], white: [] };
  let next = 0;
  for (const letter of code) {
    const digit = letter.charCodeAt(0) - FIRST_DIGIT;
    if (letter === GAP) next += LONGEST_GAP;
    else {
      next += (digit >> 1) + 1;
      stones[digit & 1 ? "white" : "black"].push(next - 1);
    }
  }
  return stones;
}
