// The whole game, as a reducer. The browser, the server and replays all run it, and must agree:
// keep the state plain JSON, count in integers, and draw every random number from the seed.

import { HEADINGS } from "@/core/geometry.ts";
import { expectMove, IllegalMove, type Mode } from "@/core/mode.ts";
import { randomItem, seedRandom } from "@/core/random.ts";

export const SIZE = 7;
export const STEPS = 20;
/** A tile holds its gem's points, or this if it has fallen away. */
export const HOLE = 0;

const CENTRE = (SIZE - 1) / 2;
const GEMS = [1, 1, 1, 1, 1, 3, 3, 9];
const GEMS_AND_HOLES = [...GEMS, HOLE, HOLE, HOLE];

export interface Tile {
  x: number;
  y: number;
}

export interface State {
  /** By row, then by column. */
  floor: number[][];
  player: Tile;
  stepsLeft: number;
  score: number;
}

/** What a step tells the view, which turns it into motion and sound. */
export interface Stepped {
  from: Tile;
  points: number;
}

const rules: Mode<State, Stepped> = {
  start(seed) {
    const random = seedRandom(seed);
    const floor = Array.from({ length: SIZE }, (_, y) =>
      Array.from({ length: SIZE }, (_, x) => {
        const nearStart = Math.abs(x - CENTRE) <= 1 && Math.abs(y - CENTRE) <= 1;
        return randomItem(random, nearStart ? GEMS : GEMS_AND_HOLES);
      }));
    floor[CENTRE][CENTRE] = HOLE;
    return { floor, player: { x: CENTRE, y: CENTRE }, stepsLeft: STEPS, score: 0 };
  },

  // A move is a list of integers, here just a direction. Anyone can send any move to the server,
  // so check it fully before changing anything.
  step(state, move) {
    expectMove(move, [["direction", HEADINGS.length - 1]]);
    const from = state.player;
    const to = neighbour(from, move[0]);
    const points = pointsAt(state, to);
    if (points === HOLE) throw new IllegalMove("there is no floor that way");
    state.floor[to.y][to.x] = HOLE;
    state.player = to;
    state.stepsLeft -= 1;
    state.score += points;
    return [{ from, points }];
  },

  outcome(state) {
    if (state.stepsLeft === 0) return "won";
    return openDirections(state).length === 0 ? "lost" : null;
  },

  score: (state) => state.score,
  // Leave this out for a mode without a board.
  ranked: (state) => state.score > 0,
  summary: ({ stepsLeft }) => `${STEPS - stepsLeft} of ${STEPS} steps taken`,
};

/** The rules of each mode, by its id. The server gives a daily mode one seed for the whole day. */
export const MODES = { classic: rules, daily: rules };

export function neighbour({ x, y }: Tile, direction: number): Tile {
  return { x: x + HEADINGS[direction].x, y: y + HEADINGS[direction].y };
}

export function pointsAt({ floor }: State, { x, y }: Tile): number {
  return floor[y]?.[x] ?? HOLE;
}

/** The directions in which the player can step. */
export function openDirections(state: State): number[] {
  return [...HEADINGS.keys()].filter((way) =>
    pointsAt(state, neighbour(state.player, way)) !== HOLE
  );
}
