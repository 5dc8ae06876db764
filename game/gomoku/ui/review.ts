import { signal } from "@preact/signals";
import { clamp } from "@/core/geometry.ts";
import {
  BLACK,
  type Colour,
  colourOfMove,
  fiveThrough,
  type Position,
  stonesOf,
  WHITE,
} from "../rules/board.ts";
import { type GameRecord, winnerOf } from "../rules/psq.ts";
import { foulAt } from "../rules/renju.ts";
import { resultOf } from "../rules/result.ts";
import type { EngineAnswer, EngineClient } from "./engine_client.ts";

const THINK_MS = 120;

/** A game to step through, with the engine's opinion of each of its positions. */
export class Review {
  /** How many moves are on the board. */
  readonly shown;
  /**
   * By the number of moves played. Filled from the end, where the engine is surest. There is none
   * where the engine, which knows only freestyle, is plainly misled by that.
   */
  readonly verdicts = signal<(EngineAnswer | undefined)[]>([]);
  readonly done = signal(false);

  /** Null for a draw, and undefined for an unfinished game. */
  readonly winner: Colour | null | undefined;

  constructor(readonly game: GameRecord) {
    this.winner = winnerOf(game);
    this.shown = signal(game.moves.length);
  }

  positionAt(count: number): Position {
    return { ...this.game, moves: this.game.moves.slice(0, count) };
  }

  show(count: number): void {
    this.shown.value = clamp(count, 0, this.game.moves.length);
  }

  async analyse(engine: Pick<EngineClient, "ask">, signal: AbortSignal): Promise<void> {
    for (let count = this.game.moves.length; count >= 0; count--) {
      const position = this.positionAt(count);
      const result = resultOf(position);
      const verdict = result
        ? { move: -1, chance: result.winner ? Number(result.winner === colourOfMove(count)) : 0.5 }
        : await engine.ask({ position, deadline: Date.now() + THINK_MS }, signal);
      if (!result && dependsOnRule(position, verdict.move)) continue;
      this.verdicts.value = Object.assign([...this.verdicts.peek()], { [count]: verdict });
    }
    this.done.value = true;
  }

  /** Black's chance of winning after `count` moves. */
  blackChance(count: number): number | undefined {
    const chance = this.verdicts.value[count]?.chance;
    return chance === undefined || colourOfMove(count) === BLACK ? chance : 1 - chance;
  }

  /**
   * The index of the loser's last move from a position that was not yet proved lost. Null if the
   * game was given up before that, or a verdict is missing.
   */
  get losingMove(): number | null {
    if (!this.done.value || !this.winner) return null;
    const chanceAt = (count: number): number | undefined => this.verdicts.value[count]?.chance;
    const last = this.game.moves.length - 1;
    let index = colourOfMove(last) === this.winner ? last - 1 : last;
    if (chanceAt(index + 1) !== 1) return null;
    while (index >= 2 && chanceAt(index) === 0) index -= 2;
    return chanceAt(index) === undefined ? null : index;
  }
}

/** Whether `point` is forbidden, or would make a row that wins only in freestyle. */
function dependsOnRule(position: Position, point: number): boolean {
  const { size, rule } = position;
  const stones = stonesOf(position);
  const makesFalseFive = (colour: Colour): boolean =>
    fiveThrough(stones, size, point, colour) !== null &&
    fiveThrough(stones, size, point, colour, rule) === null;
  if (fiveThrough(stones, size, point, colourOfMove(position.moves.length), rule)) return false;
  return foulAt(position, point) !== null || makesFalseFive(BLACK) || makesFalseFive(WHITE);
}
