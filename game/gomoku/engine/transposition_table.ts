import { checkHashes, grid, hashes } from "./grid.ts";
import { WIN_SCORE } from "./scores.ts";

// What a stored score says of the true one. An exact score is both.
export const AT_LEAST = 1;
export const AT_MOST = 2;

export const MISSING = -1;

/** An entry's words: the check hash, the score, the move, and the depth with the bound. */
const WORDS = 4;

/** Remembers what searches have found, by position. */
export class TranspositionTable {
  private readonly words: Int32Array;
  private readonly mask: number;

  /** Holds 2 to the power of `bits` entries. */
  constructor(bits: number) {
    this.words = new Int32Array(WORDS << bits);
    this.mask = (1 << bits) - 1;
  }

  /** The position's entry, or `MISSING`. */
  find(): number {
    const entry = this.entryFor();
    return this.words[entry] === checkHashes[grid.level] ? entry : MISSING;
  }

  score(entry: number, ply: number): number {
    return shiftWinScore(this.words[entry + 1], -ply);
  }

  move(entry: number): number {
    return this.words[entry + 2];
  }

  depth(entry: number): number {
    return this.words[entry + 3] >> 2;
  }

  bound(entry: number): number {
    return this.words[entry + 3] & 3;
  }

  store(ply: number, depth: number, move: number, score: number, bound: number): void {
    const entry = this.entryFor();
    this.words[entry] = checkHashes[grid.level];
    this.words[entry + 1] = shiftWinScore(score, ply);
    this.words[entry + 2] = move;
    this.words[entry + 3] = depth << 2 | bound;
  }

  /** With a handicap, the same stones can stand with either side to move. */
  private entryFor(): number {
    return ((hashes[grid.level] ^ grid.side) & this.mask) * WORDS;
  }
}

/** A search counts the plies to a five from its root; the table, from the position itself. */
function shiftWinScore(score: number, plies: number): number {
  if (score >= WIN_SCORE) return score + plies;
  return score <= -WIN_SCORE ? score - plies : score;
}
