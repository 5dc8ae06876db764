import { batch, signal } from "@preact/signals";
import type { RunControls } from "@/client/game_ui.ts";
import type { Move } from "@/core/mode.ts";
import { coordinates, type Position } from "../rules/board.ts";
import { BoardController } from "./board_controller.ts";

/** A board whose moves go into a run's log. */
export abstract class RunController<State extends Position = Position> extends BoardController {
  /** Counts changes to the state, which is changed in place. */
  readonly #version = signal(0);

  constructor(readonly run: RunControls<State>) {
    super(run);
  }

  get state(): State {
    this.#version.value;
    return this.run.state();
  }

  /** Whose turn it is, or how the game has ended. */
  abstract get status(): string;

  protected abstract describeChange(before: State): string;

  play(move: Move): void {
    this.change(() => this.run.play(move));
  }

  protected put(point: number): void {
    this.play(coordinates(point, this.state.size));
  }

  /** Makes one or more moves, and tells everyone once. */
  protected change(makeMoves: () => void): void {
    const before = structuredClone(this.state);
    batch(() => {
      makeMoves();
      this.problem.value = "";
      this.#version.value += 1;
      this.announcement.value = `${this.describeChange(before)} ${this.status}`.trim();
    });
  }
}
