import { signal } from "@preact/signals";
import { clamp } from "@/core/geometry.ts";
import { BLACK, colourOfMove, type Position } from "../rules/board.ts";
import { resultOf } from "../rules/result.ts";
import type { EngineAnswer, EngineClient } from "./engine_client.ts";

const THINK_MS = 120;

/** A game to step through, with the engine's opinion of each of its positions. */
export class Review {
  /** How many moves are on the board. */
  readonly shown;
  /** By the number of moves played. Filled from the end, where the engine is surest. */
  readonly verdicts = signal<(EngineAnswer | undefined)[]>([]);
  readonly done = signal(false);

  constructor(readonly game: Position) {
    this.shown = signal(game.moves.length);
  }

  positionAt(count: number): Position {
    return { ...this.game, moves: this.game.moves.slice(0, count) };
  }

  show(count: number): void {
    this.shown.value = clamp(count, 0, this.game.moves.length);
  }

  async analyse(engine: EngineClient, signal: AbortSignal): Promise<void> {
    for (let count = this.game.moves.length; count >= 0; count--) {
      const position = this.positionAt(count);
      const result = resultOf(position);
      const verdict = result
        ? { move: -1, chance: result.winner ? 0 : 0.5 }
        : await engine.ask({ position, deadline: Date.now() + THINK_MS }, signal);
      this.verdicts.value = Object.assign([...this.verdicts.peek()], { [count]: verdict });
    }
    this.done.value = true;
  }

  /** Black's chance of winning after `count` moves. */
  blackChance(count: number): number | undefined {
    const chance = this.verdicts.value[count]?.chance;
    return chance === undefined || colourOfMove(count) === BLACK ? chance : 1 - chance;
  }

  /** The index of the loser's last move from a position that was not yet proved lost. */
  get losingMove(): number | null {
    if (!this.done.value || !resultOf(this.game)?.winner) return null;
    let index = this.game.moves.length - 2;
    while (index >= 2 && this.verdicts.value[index]?.chance === 0) index -= 2;
    return index;
  }
}
