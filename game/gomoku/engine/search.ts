import { evaluate } from "./evaluation.ts";
import { free, grid, LEVELS, NO_CELL, play, threatOn, undo } from "./grid.ts";
import {
  cellOfEntry,
  forgetSearch,
  notePlayed,
  noteRefutation,
  noteTried,
  prepareMoves,
  priorityOfEntry,
  takeMove,
} from "./ordering.ts";
import {
  DOUBLE_FOUR,
  FOUR_AND_MORE,
  LONE_FOUR,
  MAKES_FIVE,
  MAKES_THREE,
  QUIET,
} from "./profiles.ts";
import { FIVE_SCORE, INFINITE, isProved, WIN_SCORE } from "./scores.ts";
import {
  costOf,
  CROSSING_DEPTH,
  depthAfterPass,
  isAttack,
  isHopeless,
  isSurelyEnough,
  isTooLate,
  mayPass,
  PLY,
  quietGain,
  reduction,
  UNKNOWN_POSITION,
} from "./selectivity.ts";
import {
  fiveCell,
  MOST_FOURS_TRIED,
  staticResult,
  threatens,
  UNDECIDED,
  winByFours,
} from "./tactics.ts";
import { AT_LEAST, AT_MOST, MISSING, type TranspositionTable } from "./transposition_table.ts";

/** Leaves the grid room for a win by fours. */
const LAST_PLY = LEVELS - 2 * MOST_FOURS_TRIED - 4;

const NODES_PER_POLL = 64;

/** A principal variation search. Once `stopped`, the scores that it returns mean nothing. */
export class Search {
  nodes = 0;
  stopped = false;

  constructor(
    private readonly table: TranspositionTable,
    private readonly shouldStop: (nodes: number) => boolean,
  ) {
    forgetSearch();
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
    notePlayed(cell, ply);
    // Subtracting from 0 never gives -0, which would turn the scores into doubles.
    let score = INFINITE;
    if (!isFirst) {
      score = 0 - this.score(ply + 1, depth - reduced, -1 - alpha, 0 - alpha);
      if (score > alpha && reduced > 0) {
        score = 0 - this.score(ply + 1, depth, -1 - alpha, 0 - alpha);
      }
    }
    if (isFirst || score > alpha && score < beta) {
      score = 0 - this.score(ply + 1, depth, 0 - beta, 0 - alpha);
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
    if (ply >= LAST_PLY) return evaluate();
    const other = grid.side ^ 1;
    if (threatens(other, MAKES_FIVE)) {
      return this.scoreMove(fiveCell(other), ply, depth, alpha, beta, true, 0);
    }

    const estimate = evaluate();
    if (depth <= 0) return estimate >= beta ? estimate : winByFours(ply, FOUR_AND_MORE) || estimate;

    const isPrincipal = beta - alpha > 1;
    const entry = table.find();
    let tableMove = NO_CELL;
    if (entry !== MISSING) {
      const score = table.score(entry, ply);
      const isTrusted = isProved(score) || !isPrincipal && table.depth(entry) >= depth;
      if (isTrusted && table.bound(entry) & (score >= beta ? AT_LEAST : AT_MOST)) {
        if (score >= beta || score <= alpha) return score;
      }
      if (free[table.move(entry)]) tableMove = table.move(entry);
    }

    const isThreatened = threatens(other, DOUBLE_FOUR);
    const mayPrune = !isPrincipal && !isProved(beta);
    if (mayPrune && isSurelyEnough(estimate - beta, depth, isThreatened)) return estimate;
    const win = entry === MISSING ? winByFours(ply, LONE_FOUR) : UNDECIDED;
    if (win !== UNDECIDED) return win;
    if (mayPrune && isHopeless(alpha - estimate, depth)) return estimate;
    if (isThreatened) return this.bestOfMoves(ply, depth, alpha, beta, tableMove, -INFINITE);

    if (mayPrune && mayPass(estimate - beta, depth) && this.holdsAfterPass(ply, depth, beta)) {
      return beta;
    }
    const isUnknown = tableMove === NO_CELL && depth >= UNKNOWN_POSITION.leastDepth;
    const depthLeft = isUnknown ? depth - UNKNOWN_POSITION.reduction : depth;
    const gain = mayPrune ? quietGain(depthLeft) : 0;
    const quietScore = gain > 0 && estimate + gain < alpha ? estimate + gain : -INFINITE;
    return this.bestOfMoves(ply, depthLeft, alpha, beta, tableMove, quietScore);
  }

  /** Some move is nearly always at least as good as a pass. */
  private holdsAfterPass(ply: number, depth: number, beta: number): boolean {
    grid.side ^= 1;
    notePlayed(NO_CELL, ply);
    const score = 0 - this.score(ply + 1, depthAfterPass(depth), 0 - beta, 1 - beta);
    grid.side ^= 1;
    return score >= beta;
  }

  /**
   * Tries `tableMove` before listing the others, since it is often enough. With a `quietScore`, which
   * quiet moves are taken to have, it tries only attacks.
   */
  private bestOfMoves(
    ply: number,
    depth: number,
    firstAlpha: number,
    beta: number,
    tableMove: number,
    quietScore: number,
  ): number {
    const { side } = grid;
    const isPrincipal = beta - firstAlpha > 1;
    const isThreatened = threatens(side ^ 1, DOUBLE_FOUR);
    let alpha = firstAlpha;
    let best = quietScore;
    let bestMove = tableMove;
    let tried = 0;
    if (tableMove !== NO_CELL) {
      const depthLeft = depth - costOf(threatOn(tableMove, side), isThreatened);
      best = Math.max(best, this.scoreMove(tableMove, ply, depthLeft, alpha, beta, true, 0));
      alpha = Math.max(alpha, best);
      tried = 1;
    }
    if (best < beta) {
      const least = quietScore === -INFINITE ? QUIET : MAKES_THREE;
      prepareMoves(ply, least, isThreatened, !isThreatened && depth > CROSSING_DEPTH);
    }
    let topPriority = -INFINITE;
    while (best < beta && !this.stopped) {
      const entry = takeMove(ply);
      const cell = cellOfEntry(entry);
      if (cell === NO_CELL) break;
      topPriority = Math.max(topPriority, priorityOfEntry(entry));
      if (cell === tableMove) continue;
      const threat = threatOn(cell, side);
      // Nothing is dropped until a move has been found that does not lose: losses are proved.
      if (best > -WIN_SCORE) {
        if (isTooLate(tried, topPriority - priorityOfEntry(entry), depth, isThreatened)) break;
        if (threat === LONE_FOUR && depth <= 2 * PLY) continue;
      }
      let reduced = reduction(depth, tried);
      if (isThreatened) reduced = threat === LONE_FOUR ? PLY : 0;
      else if (isPrincipal || isAttack(threat)) reduced >>= 1;
      const depthLeft = depth - costOf(threat, isThreatened);
      const score = this.scoreMove(cell, ply, depthLeft, alpha, beta, tried === 0, reduced);
      tried += 1;
      noteTried(cell, depth, score >= beta);
      best = Math.max(best, score);
      if (score > alpha) {
        alpha = score;
        bestMove = cell;
      }
    }
    if (this.stopped) return 0;
    if (best === -INFINITE) return isThreatened ? ply + 4 - FIVE_SCORE : 0;
    if (best >= beta && !isThreatened) noteRefutation(bestMove, ply);
    const bound = (best > firstAlpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    this.table.store(ply, depth, bestMove, best, bound);
    return best;
  }
}
