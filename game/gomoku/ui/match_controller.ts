import { effect, untracked } from "@preact/signals";
import type { MatchControls } from "@/client/live/match_ui.ts";
import type { Move } from "@/core/mode.ts";
import type { GameRecord } from "../records/record.ts";
import { BLACK, coordinates, WHITE } from "../rules/board.ts";
import type { GameState } from "../rules/game.ts";
import { colourOf, seatOf, seatToMove, swap2Choices, swap2Stage } from "../rules/swap2.ts";
import { BoardController } from "./board_controller.ts";
import { explainRule, explainSwap2, type Explanation } from "./explanations.ts";

/** What a player or a spectator can do at the board of a match. */
export class MatchController extends BoardController {
  constructor(readonly match: MatchControls<GameState>) {
    super(match);
    let announced = match.state().moves.length;
    const stop = effect(() => {
      const count = this.state.moves.length;
      untracked(() => {
        this.problem.value = "";
        this.announcement.value = this.describeStonesSince(announced);
      });
      announced = count;
    });
    match.signal.addEventListener("abort", stop);
  }

  get state(): GameState {
    this.match.steps.value;
    return this.match.state();
  }

  protected get awaitsStone(): boolean {
    return swap2Choices(this.state).length === 0;
  }

  /** A spectator or a waiting player can still read the board by keys. */
  override get takesKeys(): boolean {
    return true;
  }

  get explanation(): Explanation {
    const { state, match: { over, seat, names } } = this;
    return !over.value && explainSwap2(state, seat, names) || explainRule(state);
  }

  /** The Swap2 choices that are this player's to make now. */
  get choices(): Move[] {
    const { state, match: { over, seat } } = this;
    return !over.value && seatToMove(state) === seat ? swap2Choices(state) : [];
  }

  /** Null until the match is over, and if it ended within the first two turns. */
  get record(): GameRecord | null {
    const { state, match: { over, names, winner } } = this;
    const firstTurnStones = state.swap2 ? 3 : 1;
    if (!over.value || swap2Stage(state) || state.moves.length <= firstTurnStones) return null;
    const seat = winner();
    return {
      ...state,
      players: [names[seatOf(state, BLACK)], names[seatOf(state, WHITE)]],
      winner: seat === null ? null : colourOf(state, seat),
    };
  }

  protected put(point: number): void {
    this.match.play(coordinates(point, this.state.size));
  }
}
