import { effect, untracked } from "@preact/signals";
import type { MatchControls } from "@/client/live/match_ui.ts";
import type { Move } from "@/core/mode.ts";
import { otherSeat } from "@/core/versus.ts";
import { BLACK, coordinates, isFree, pointName, WHITE } from "../rules/board.ts";
import type { OnlineState } from "../rules/online.ts";
import type { GameRecord } from "../rules/psq.ts";
import { foulAt, FOULS } from "../rules/renju.ts";
import { seatToMove, swap2Choices } from "../rules/swap2.ts";
import { BoardController } from "./board_controller.ts";
import { explainRule, explainSwap2, type Explanation } from "./explanations.ts";

/** What a player or a spectator can do at the board of a match. */
export class MatchController extends BoardController {
  /** A spectator or a waiting player can still read the board by keys. */
  readonly takesKeys = true;

  constructor(readonly match: MatchControls<OnlineState>) {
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

  get state(): OnlineState {
    this.match.steps.value;
    return this.match.state();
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
    const { state, match } = this;
    const { black, moves, opening } = state;
    const firstTurnStones = opening === "swap2" ? 3 : 1;
    if (!match.over.value || black === null || moves.length <= firstTurnStones) return null;
    const winner = match.winner();
    return {
      ...state,
      players: [match.names[black], match.names[otherSeat(black)]],
      winner: winner === null ? null : winner === black ? BLACK : WHITE,
    };
  }

  canPlace(point: number): boolean {
    return this.#isOpen(point) && !foulAt(this.state, point);
  }

  place(point: number): void {
    if (!this.#isOpen(point)) return;
    const { state } = this;
    const foul = foulAt(state, point);
    if (!foul) return this.match.play(coordinates(point, state.size));
    this.problem.value = `${pointName(point, state.size)} is forbidden: Black may not make ${
      FOULS[foul]
    }.`;
  }

  /** Whether this player is to place a stone, and `point` has none. */
  #isOpen(point: number): boolean {
    const { state } = this;
    return this.match.playing() && swap2Choices(state).length === 0 && isFree(state, point);
  }
}
