// How the computer opens under Swap2. It never adds two stones: it takes the better colour.

import type { Move } from "@/core/mode.ts";
import { type Random, randomItem } from "@/core/random.ts";
import { coordinates, freePoints, type Position, stonesOf } from "../rules/board.ts";
import type { Level } from "../rules/levels.ts";
import { foulAt } from "../rules/renju.ts";
import {
  openingLength,
  type SeatedPosition,
  swap2Choices,
  swap2Stage,
  TAKE_BLACK,
  TAKE_WHITE,
} from "../rules/swap2.ts";
import { analyse, chooseMove, type Limits } from "./players.ts";

/** How far a stone of the opening may be from the one before it. */
const SPREAD = { white: 3, last: 6 };
/** The search for an opening's last stone. */
const BALANCING = { tries: 48, nodes: 8000 };

/** What `level` does next, be it a stone or a choice of colour. The game must be open. */
export function chooseInput(
  position: SeatedPosition,
  level: Level,
  random: Random,
  limits: Limits,
): Move {
  const { size, moves } = position;
  if (!swap2Stage(position)) return coordinates(chooseMove(position, level, random, limits), size);
  if (swap2Choices(position).length > 0) {
    return analyse(position, limits, level).score > 0 ? TAKE_WHITE : TAKE_BLACK;
  }
  const point = moves.length + 1 < openingLength(position)
    ? randomItem(random, pointsNearLast(position, SPREAD.white))
    : evenestPoint(position, level, random, limits);
  return coordinates(point, size);
}

/** The other player picks a colour next, so neither may be ahead. */
function evenestPoint(position: Position, level: Level, random: Random, limits: Limits): number {
  const points = pointsNearLast(position, SPREAD.last);
  let best = { point: points[0], lead: Infinity };
  let spent = 0;
  for (let tried = 0; tried < BALANCING.tries; tried++) {
    const point = randomItem(random, points);
    const { score, nodes } = analyse({ ...position, moves: [...position.moves, point] }, {
      ...limits,
      shouldStop: (nodes) => nodes >= BALANCING.nodes || limits.shouldStop(spent + nodes),
    }, level);
    if (Math.abs(score) < best.lead) best = { point, lead: Math.abs(score) };
    spent += nodes;
    if (limits.shouldStop(spent)) break;
  }
  return best.point;
}

/** On an empty board, all the points. */
function pointsNearLast(position: Position, distance: number): number[] {
  const { size, moves } = position;
  return freePoints(stonesOf(position)).filter((point) => {
    const last = coordinates(moves.at(-1) ?? point, size);
    const isNear = coordinates(point, size).every((at, axis) =>
      Math.abs(at - last[axis]) <= distance
    );
    return isNear && !foulAt(position, point);
  });
}
