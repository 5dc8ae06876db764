import type { RunControls } from "@/client/game_ui.ts";
import { hasFour, type PuzzlesState, stonesPlaced } from "../rules/puzzles.ts";
import { RunController } from "./run_controller.ts";
import type { GomokuView, Overlay } from "./view.ts";

export class PuzzleController extends RunController<PuzzlesState> {
  /** Why the last move did not count. */
  mistake = "";

  constructor(run: RunControls<PuzzlesState>, private readonly view: GomokuView) {
    super(run);
  }

  protected get awaitsStone(): boolean {
    return !this.view.betweenRounds;
  }

  /** A puzzle's own stones came in no order. */
  override get overlay(): Overlay {
    return {};
  }

  get isDeadEnd(): boolean {
    return !this.state.ended && !hasFour(this.state);
  }

  get status(): string {
    const { state } = this;
    if (state.ended) return "That was the last";
    if (this.isDeadEnd) return "No fours left";
    return `Win in ${state.puzzles[state.round - 1].length}`;
  }

  protected describeChange(before: PuzzlesState): string {
    const { state } = this;
    const isNext = state.points.length > before.points.length;
    const stoodStill = stonesPlaced(state) === stonesPlaced(before);
    this.mistake = !isNext && stoodStill
      ? "Each stone must make a four, and leave White none."
      : "";
    if (isNext) return state.points.at(-1) ? "Solved." : "Not solved.";
    return this.mistake || this.describeStonesSince(before.moves.length);
  }
}
