import type { RunControls } from "@/client/game_ui.ts";
import { pointName } from "../rules/board.ts";
import type { GauntletState } from "../rules/gauntlet.ts";
import { RunController } from "./run_controller.ts";
import type { GomokuView } from "./view.ts";

/** The gauntlet allows no undo and no help. */
export class GauntletController extends RunController<GauntletState> {
  constructor(run: RunControls<GauntletState>, private readonly view: GomokuView) {
    super(run);
  }

  protected get awaitsStone(): boolean {
    return !this.view.betweenRounds;
  }

  get status(): string {
    const { result } = this.state;
    return !result ? "Your move" : result.winner ? "Novice wins" : "Draw";
  }

  protected describeChange(before: GauntletState): string {
    const { round, handicap, size } = this.state;
    if (round === before.round) return this.describeStonesSince(before.moves.length);
    const names = handicap.map((point) => pointName(point, size));
    return `Round ${round}. White starts on ${names.join(", ")}.`;
  }
}
