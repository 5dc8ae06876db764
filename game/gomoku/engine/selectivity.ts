// Where the search spends its nodes. Margins are scores, and were tuned by self-play.

import { LONE_FOUR, MAKES_THREE } from "./profiles.ts";

/** Depths count eighths of a ply, since a forcing or forced move costs less than a whole one. */
export const PLY = 8;

const COSTS = { attack: 4, loneFour: 6, defence: 2 };

/** A position with no move in the table is seldom one that matters. */
export const UNKNOWN_POSITION = { leastDepth: 3 * PLY, reduction: 4 };

/** Nearer to the leaves than this, weighing crossings takes longer than it saves. */
export const CROSSING_DEPTH = 2 * PLY;

const LOGARITHMS = new Float64Array(1024).map((_, index) => Math.log(Math.max(1, index)));

/** Whether a move must be answered and keeps an attack going, as a lone four does not. */
export function isAttack(threat: number): boolean {
  return threat >= MAKES_THREE && threat !== LONE_FOUR;
}

export function costOf(threat: number, isThreatened: boolean): number {
  if (isThreatened) return COSTS.defence;
  return isAttack(threat) ? COSTS.attack : threat === LONE_FOUR ? COSTS.loneFour : PLY;
}

/** How much less deeply to look, at first, at a move that comes after `tried` others. */
export function reduction(depth: number, tried: number): number {
  return LOGARITHMS[1 + (depth >> 3)] * LOGARITHMS[1 + tried] * 5.3 | 0;
}

/** Whether a static score this far above beta will stay above it. */
export function isSurelyEnough(lead: number, depth: number, isThreatened: boolean): boolean {
  return depth <= 7 * PLY && lead >= 20 + 9 * depth + (isThreatened ? 290 : 0);
}

/** Whether it is worth seeing if even a pass keeps that lead. */
export function mayPass(lead: number, depth: number): boolean {
  return depth >= 3 * PLY && lead >= 120;
}

export function depthAfterPass(depth: number): number {
  return depth - 3 * PLY - (depth >> 2);
}

/** Whether a static score this far below alpha will stay below it. */
export function isHopeless(lack: number, depth: number): boolean {
  return depth <= 3 * PLY && lack > 20 * depth;
}

/** The most that a quiet move can gain, or 0 where that cannot be said. */
export function quietGain(depth: number): number {
  return depth <= 4 * PLY ? 4 * depth : 0;
}

/** Whether to drop a move and all after it. `doubt` is how far its priority is below the first's. */
export function isTooLate(
  tried: number,
  doubt: number,
  depth: number,
  isThreatened: boolean,
): boolean {
  return doubt > 450 + 6 * depth || !isThreatened && tried >= 5 + (5 * depth >> 4);
}
