import { evaluate } from "./evaluation.ts";
import { free, grid, NO_CELL, play, threatOn, undo } from "./grid.ts";
import * as ordering from "./ordering.ts";
import { DOUBLE_FOUR, FOUR_AND_MORE, LONE_FOUR, MAKES_FIVE, MAKES_THREE } from "./profiles.ts";
import { FIVE_SCORE, INFINITE, WIN_SCORE } from "./scores.ts";
import { fiveCell, staticResult, threatens, UNDECIDED, winByFours } from "./tactics.ts";
import { AT_LEAST, AT_MOST, MISSING, type TranspositionTable } from "./transposition_table.ts";

/** Depths count quarters of a ply, since a forcing or forced move costs less than a whole one. */
export const PLY = 4;
const ATTACK_COST = 2;
const DEFENCE_COST = 1;

const NODES_PER_POLL = 64;

/** How far the static score may be wrong, for each quarter of a ply still to search. */
const FUTILITY_MARGIN = 10;
const FUTILITY_DEPTH = 7 * PLY;
const QUIET_FUTILITY_DEPTH = 4 * PLY;
const RAZOR_MARGIN = 30;
const RAZOR_DEPTH = 3 * PLY;

/** How many moves to try before the rest are dropped. */
function moveLimit(depth: number): number {
  return 7 + (depth >> 1);
}

/** Whether a move must be answered and keeps an attack going, as a lone four does not. */
function isAttack(threat: number): boolean {
  return threat >= MAKES_THREE && threat !== LONE_FOUR;
}

function costOf(threat: number, isThreatened: boolean): number {
  if (isThreatened) return DEFENCE_COST;
  return isAttack(threat) ? ATTACK_COST : PLY;
}

const LOGARITHMS = new Float64Array(1024).map((_, index) => Math.log(Math.max(1, index)));

/** How much less deeply to look, at first, at a move that comes after `tried` others. */
export function reduction(depth: number, tried: number): number {
  return LOGARITHMS[1 + (depth >> 2)] * LOGARITHMS[1 + tried] * 2.4 | 0;
}

/** A principal variation search. Once `stopped`, the scores that it returns mean nothing. */
export class Search {
  nodes = 0;
  stopped = false;

  constructor(
    private readonly table: TranspositionTable,
    private readonly shouldStop: (nodes: number) => boolean,
  ) {
    ordering.forget();
  }

  /**
   * The score of playing `cell`, with `depth` left after it. Unless it is the first move tried, a
   * cheap search, `reduced` and with a null window, must first suggest that it beats `alpha`.
   */
  scoreMove(
    cell: number,
    ply: number,
    depth: number,
    alpha: number,
    beta: number,
    isFirst: boolean,
    reduced: number,
  ): number {
    play(cell);
    ordering.notePlayed(cell, ply);
    let score = INFINITE;
    if (!isFirst) {
      score = -this.score(ply + 1, depth - reduced, -alpha - 1, -alpha);
      if (score > alpha && reduced > 0) score = -this.score(ply + 1, depth, -alpha - 1, -alpha);
    }
    if (isFirst || score > alpha && score < beta) {
      score = -this.score(ply + 1, depth, -beta, -alpha);
    }
    undo();
    return score;
  }

  private score(ply: number, depth: number, alpha: number, beta: number): number {
    const { table } = this;
    if (++this.nodes % NODES_PER_POLL === 0 && this.shouldStop(this.nodes)) this.stopped = true;
    if (this.stopped || grid.freeCount === 0) return 0;
    const result = staticResult(ply);
    if (result !== UNDECIDED) return result;
    if (alpha >= FIVE_SCORE - ply) return alpha;
    if (threatens(grid.side ^ 1, MAKES_FIVE)) {
      return this.scoreMove(fiveCell(grid.side ^ 1), ply, depth, alpha, beta, true, 0);
    }

    const estimate = evaluate();
    if (depth <= 0) {
      return estimate >= beta ? estimate : winByFours(ply, FOUR_AND_MORE) || estimate;
    }

    const isPrincipal = beta - alpha > 1;
    const entry = table.find();
    let tableMove = NO_CELL;
    if (entry !== MISSING) {
      const score = table.score(entry, ply);
      const isTrusted = Math.abs(score) >= WIN_SCORE || !isPrincipal && table.depth(entry) >= depth;
      if (isTrusted && table.bound(entry) & (score >= beta ? AT_LEAST : AT_MOST)) {
        if (score >= beta || score <= alpha) return score;
      }
      if (free[table.move(entry)]) tableMove = table.move(entry);
    }

    const isThreatened = threatens(grid.side ^ 1, DOUBLE_FOUR);
    const mayPrune = !isPrincipal && Math.abs(beta) < WIN_SCORE;
    if (mayPrune && !isThreatened && depth <= FUTILITY_DEPTH) {
      if (estimate - FUTILITY_MARGIN * depth >= beta) return estimate;
    }
    if (entry === MISSING) {
      const win = winByFours(ply, depth >= PLY ? LONE_FOUR : FOUR_AND_MORE);
      if (win !== UNDECIDED) return win;
    }
    if (mayPrune && depth <= RAZOR_DEPTH && estimate + RAZOR_MARGIN * depth < alpha) {
      return estimate;
    }
    return this.bestOfMoves(ply, depth, alpha, beta, tableMove, isThreatened);
  }

  /** Tries `tableMove` before listing the others, since it is often enough. */
  private bestOfMoves(
    ply: number,
    depth: number,
    firstAlpha: number,
    beta: number,
    tableMove: number,
    isThreatened: boolean,
  ): number {
    const isPrincipal = beta - firstAlpha > 1;
    const needsAttack = !isPrincipal && !isThreatened && depth <= QUIET_FUTILITY_DEPTH &&
      evaluate() + FUTILITY_MARGIN * depth < firstAlpha;
    let alpha = firstAlpha;
    let best = -INFINITE;
    let bestMove = tableMove;
    let tried = 0;
    if (tableMove !== NO_CELL) {
      const depthLeft = depth - costOf(threatOn(tableMove, grid.side), isThreatened);
      best = this.scoreMove(tableMove, ply, depthLeft, alpha, beta, true, 0);
      alpha = Math.max(alpha, best);
      tried = 1;
    }
    if (best < beta) ordering.fill(ply);
    while (best < beta && !this.stopped) {
      const cell = ordering.take(ply);
      if (cell === NO_CELL) break;
      if (cell === tableMove) continue;
      const threat = threatOn(cell, grid.side);
      // Nothing is dropped until a move has been found that does not lose: losses are proved.
      if (best > -WIN_SCORE) {
        if (!isThreatened && tried >= moveLimit(depth)) break;
        if (needsAttack && threat < MAKES_THREE) continue;
        if (threat === LONE_FOUR && depth <= 2 * PLY) continue;
      }
      let reduced = reduction(depth, tried);
      if (isPrincipal || isAttack(threat)) reduced >>= 1;
      if (isThreatened) reduced = threat === LONE_FOUR ? reduced + PLY : 0;
      const depthLeft = depth - costOf(threat, isThreatened);
      const score = this.scoreMove(cell, ply, depthLeft, alpha, beta, tried === 0, reduced);
      tried += 1;
      ordering.noteTried(cell, depth, score >= beta);
      best = Math.max(best, score);
      if (score > alpha) {
        alpha = score;
        bestMove = cell;
      }
    }
    if (this.stopped) return 0;
    if (tried === 0) return isThreatened ? ply + 4 - FIVE_SCORE : 0;
    if (best >= beta && !isThreatened) ordering.noteRefutation(bestMove, ply);
    const bound = (best > firstAlpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    this.table.store(ply, depth, bestMove, best, bound);
    return best;
  }
}
