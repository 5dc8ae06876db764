import type { Mode, Outcome } from "@/core/mode.ts";
import { type Random, randomItem, seedRandom } from "@/core/random.ts";
import { AXES, BLACK, freePoint, type Position, stepFrom } from "./board.ts";
import { noviceMove } from "./novice.ts";
import { type Result, resultOf } from "./result.ts";

const SIZE = 15;
const CENTRE = { first: 4, width: 7 };
const POINTS = { perRound: 100, least: 10 };

export interface GauntletState extends Position {
  random: Random;
  handicap: number[];
  round: number;
  score: number;
  /** Of the round that ended the run. A round that is won gives way to the next at once. */
  result: Result | null;
}

export interface RoundWon {
  type: "roundWon";
  board: Position;
  round: number;
  points: number;
}

export type GauntletEvent = { type: "placed"; point: number } | RoundWon;

/** The player is Black in every round; Novice's replies are part of the step. */
export const gauntlet: Mode<GauntletState, GauntletEvent> = {
  start(seed) {
    const random = seedRandom(seed);
    const handicap = dealHandicap(random, 1);
    return { random, size: SIZE, moves: [], handicap, round: 1, score: 0, result: null };
  },

  step(state, move) {
    const events = [place(state, freePoint(state, move))];
    if (state.result?.winner === BLACK) events.push(winRound(state));
    else if (!state.result) events.push(place(state, noviceMove(state, state.random)));
    return events;
  },

  outcome: ({ result }): Outcome | null => result && (result.winner ? "lost" : "drawn"),
  score: (state) => state.score,
  ranked: (state) => state.score > 0,
  summary: ({ round, result }) => result ? `Stopped in round ${round}` : `Round ${round}`,
};

/** What winning round `round` with `ownMoves` stones scores. */
export function pointsFor(round: number, ownMoves: number): number {
  return Math.max(POINTS.least, POINTS.perRound * round - ownMoves);
}

function place(state: GauntletState, point: number): GauntletEvent {
  state.moves.push(point);
  state.result = resultOf(state);
  return { type: "placed", point };
}

function winRound(state: GauntletState): GauntletEvent {
  const { size, moves, handicap, round } = state;
  const points = pointsFor(round, (moves.length + 1) / 2);
  state.score += points;
  state.round += 1;
  state.moves = [];
  state.handicap = dealHandicap(state.random, state.round);
  state.result = null;
  return { type: "roundWon", board: { size, moves, handicap }, round, points };
}

/**
 * Scatters Novice's head start over the centre, with no threat in it: no five points in a row hold
 * more than two stones. Only when the centre is too full for that do they hold three.
 */
export function dealHandicap(random: Random, count: number): number[] {
  const { first, width } = CENTRE;
  const centre = Array.from(
    { length: width * width },
    (_, index) => (first + Math.floor(index / width)) * SIZE + first + index % width,
  );
  const stones: number[] = [];
  for (const most of [2, 3]) {
    while (stones.length < count) {
      const open = centre.filter((point) =>
        !stones.includes(point) && mostInFivePoints(stones, point) < most
      );
      if (open.length === 0) break;
      stones.push(randomItem(random, open));
    }
  }
  return stones;
}

/** The most stones in any five points in a row that take in `point`. */
function mostInFivePoints(stones: number[], point: number): number {
  const offsets = [0, 1, 2, 3, 4];
  return Math.max(
    ...AXES.flatMap(([dx, dy]) =>
      offsets.map((start) =>
        offsets.filter((offset) => stones.includes(stepFrom(point, dx, dy, offset - start, SIZE)))
          .length
      )
    ),
  );
}
