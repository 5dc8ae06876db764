import { IllegalMove, type Mode } from "@/core/mode.ts";
import { type Random, randomInt, randomItem, seedRandom } from "@/core/random.ts";
import {
  BLACK,
  coordinates,
  DEFAULT_SIZE,
  freePoint,
  inTurn,
  type Position,
  stonesOf,
} from "./board.ts";
import { forcedReply, pointsMaking } from "./fours.ts";
import type { GauntletEvent } from "./gauntlet.ts";
import { PUZZLE_BANK } from "./puzzle_bank.ts";
import { decodeStones, type Stones } from "./puzzle_codes.ts";

/** Takes back the stones placed in this puzzle, which counts as a mistake. */
export const START_OVER = [];
export const GIVE_UP = [-1];

/** So many mistakes lose a puzzle. */
export const MOST_MISTAKES = 5;

const POINTS = { first: 100, step: 50, mistake: 15, extraStone: 5, least: 10 };

/** Black is to move, and wins with `length` stones at best, the five included. */
export interface Puzzle extends Stones {
  length: number;
}

export interface PuzzlesState extends Position {
  puzzles: Puzzle[];
  /** The puzzle on the board, from 1. */
  round: number;
  /** In that puzzle. */
  mistakes: number;
  /** For each puzzle that is over. */
  points: number[];
  score: number;
  ended: boolean;
}

export type PuzzlesEvent = GauntletEvent | { type: "missed"; point: number } | { type: "tookBack" };

export const puzzles: Mode<PuzzlesState, PuzzlesEvent> = {
  start(seed) {
    const random = seedRandom(seed);
    const drawn = PUZZLE_BANK.map(({ length, codes }) => ({
      length,
      ...mirrored(decodeStones(randomItem(random, codes)), random),
    }));
    const scores = { round: 1, mistakes: 0, points: [], score: 0, ended: false };
    return { ...positionOf(drawn[0]), puzzles: drawn, ...scores };
  },

  step(state, move) {
    if (move.length === 1 && move[0] === GIVE_UP[0]) return endPuzzle(state, 0);
    if (move.length > 0) return place(state, freePoint(state, move));
    if (stonesPlaced(state) === 0) throw new IllegalMove("there is no stone to take back");
    Object.assign(state, positionOf(currentPuzzle(state)));
    return [{ type: "tookBack" }, ...countMistake(state)];
  },

  outcome: ({ ended, points }) => !ended ? null : points.includes(0) ? "lost" : "won",
  score: (state) => state.score,
  ranked: (state) => state.score > 0,

  summary: ({ ended, points, puzzles, round }) =>
    ended
      ? `${points.filter(Boolean).length} of ${puzzles.length} solved`
      : `Puzzle ${round} of ${puzzles.length}`,
};

export function positionOf({ black, white }: Stones): Position {
  return { size: DEFAULT_SIZE, moves: [], ...inTurn(black, white, BLACK) };
}

/** How many of Black's stones on the board are the player's. */
export function stonesPlaced(state: PuzzlesState): number {
  return Math.ceil(state.moves.length / 2) - currentPuzzle(state).black.length;
}

/** What the puzzle on the board scores if it is solved with `stones` stones. */
export function pointsFor(state: PuzzlesState, stones: number): number {
  const { first, step, mistake, extraStone, least } = POINTS;
  const extra = Math.max(0, stones - currentPuzzle(state).length);
  const worth = first + step * (state.round - 1);
  return Math.max(least, worth - mistake * state.mistakes - extraStone * extra);
}

/** Whether any stone would count. */
export function hasFour(position: Position): boolean {
  const stones = stonesOf(position);
  return pointsMaking(5, stones, BLACK).length > 0 ||
    pointsMaking(4, stones, BLACK).some((point) => forcedReply(stones, point) !== null);
}

function currentPuzzle({ puzzles, round }: PuzzlesState): Puzzle {
  return puzzles[round - 1];
}

/** In one of the board's eight symmetries. */
function mirrored({ black, white }: Stones, random: Random): Stones {
  const symmetry = randomInt(random, 0, 7);
  const move = (point: number): number => {
    const [x, y] = coordinates(point, DEFAULT_SIZE)
      .map((at, axis) => symmetry >> axis & 1 ? DEFAULT_SIZE - 1 - at : at);
    return symmetry & 4 ? x * DEFAULT_SIZE + y : y * DEFAULT_SIZE + x;
  };
  return { black: black.map(move), white: white.map(move) };
}

function place(state: PuzzlesState, point: number): PuzzlesEvent[] {
  const stones = stonesOf(state);
  if (pointsMaking(5, stones, BLACK).includes(point)) {
    state.moves.push(point);
    return [{ type: "placed", point }, ...endPuzzle(state, pointsFor(state, stonesPlaced(state)))];
  }
  const reply = forcedReply(stones, point);
  if (reply === null) return [{ type: "missed", point }, ...countMistake(state)];
  state.moves.push(point, reply);
  return [{ type: "placed", point }, { type: "placed", point: reply }];
}

function countMistake(state: PuzzlesState): PuzzlesEvent[] {
  state.mistakes += 1;
  return state.mistakes < MOST_MISTAKES ? [] : endPuzzle(state, 0);
}

function endPuzzle(state: PuzzlesState, points: number): PuzzlesEvent[] {
  const { size, moves, handicap, round } = state;
  state.points.push(points);
  state.score += points;
  state.ended = round === state.puzzles.length;
  if (!state.ended) {
    Object.assign(state, positionOf(state.puzzles[round]), { round: round + 1, mistakes: 0 });
  }
  if (points === 0) return [{ type: "tookBack" }];
  return [{ type: "roundWon", board: { size, moves, handicap }, round, points }];
}
