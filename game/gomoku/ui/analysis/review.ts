import { signal } from "@preact/signals";
import type { Verdict } from "../../engine/review.ts";
import { WIN_SCORE, winChance } from "../../engine/scores.ts";
import { type GameRecord, winnerOf } from "../../records/record.ts";
import { BLACK, colourOfMove } from "../../rules/board.ts";

/** The move after which the loser was proved lost, and what the engine would have played. */
export interface Mistake {
  index: number;
  better: number;
}

/** A game, with the engine's opinion of each of its positions. */
export class Review {
  /** By the number of moves played. They arrive from the last to the first. */
  readonly verdicts = signal<(Verdict | undefined)[]>([]);

  constructor(readonly game: GameRecord) {}

  add(verdict: Verdict): void {
    this.verdicts.value = Object.assign([...this.verdicts.peek()], { [verdict.count]: verdict });
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.verdicts.value.filter(Boolean).length / (this.game.moves.length + 1);
  }

  /** Black's chance of winning after `count` moves. */
  blackChance(count: number): number | undefined {
    const score = this.verdicts.value[count]?.score;
    return score === undefined ? score : winChance(colourOfMove(count) === BLACK ? score : -score);
  }

  /** Null until it is found, and if the board was not lost when the game ended, or always was. */
  get mistake(): Mistake | null {
    const winner = winnerOf(this.game);
    const verdicts = this.verdicts.value;
    const last = this.game.moves.length - 1;
    let index = colourOfMove(last) === winner ? last - 1 : last;
    if (!winner || (verdicts[index + 1]?.score ?? 0) < WIN_SCORE) return null;
    while ((verdicts[index]?.score ?? 0) <= -WIN_SCORE) index -= 2;
    const better = verdicts[index]?.move ?? null;
    return better === null ? null : { index, better };
  }
}
