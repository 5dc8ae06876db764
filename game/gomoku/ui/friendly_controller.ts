import { effect, signal, untracked } from "@preact/signals";
import type { RunControls } from "@/client/game_ui.ts";
import type { Move } from "@/core/mode.ts";
import { otherSeat } from "@/core/versus.ts";
import type { GameRecord } from "../records/record.ts";
import { BLACK, COLOUR_NAMES, colourToMove, pointName } from "../rules/board.ts";
import { computersSeat, type FriendlyState, lastMove, UNDO } from "../rules/friendly.ts";
import { LEVELS } from "../rules/levels.ts";
import { describeResult } from "../rules/result.ts";
import { seatToMove, swap2Choices, swap2Stage } from "../rules/swap2.ts";
import { HINT } from "./art.ts";
import { ENGINE_FAILURE, EngineClient } from "./engine_client.ts";
import { explainSwap2, type Explanation } from "./explanations.ts";
import { RunController } from "./run_controller.ts";
import { CHOICE_LABELS } from "./Swap2Choices.tsx";
import type { Overlay } from "./view.ts";

const HINT_MS = 700;
/** Left for the answer to reach the page. */
const ANSWER_MS = 40;

/** What a player can do in a game for two or against the computer, and when the computer moves. */
export class FriendlyController extends RunController<FriendlyState> {
  readonly hint = signal<Move | null>(null);
  readonly #engine: EngineClient;
  /** Moves taken back, the next to redo last. */
  #undone: Move[] = [];

  constructor(run: RunControls<FriendlyState>) {
    super(run);
    this.#engine = new EngineClient(run.signal, () => this.problem.value = ENGINE_FAILURE);
    const stop = effect(() => {
      if (this.computerToMove && run.playing()) untracked(() => this.#reply());
      return () => this.#engine.cancel();
    });
    run.signal.addEventListener("abort", stop);
  }

  protected get awaitsStone(): boolean {
    return this.canMove && swap2Choices(this.state).length === 0;
  }

  override get shortcuts(): RunController["shortcuts"] {
    return {
      ...super.shortcuts,
      u: () => this.undo(),
      r: () => this.redo(),
      h: () => this.askForHint(),
    };
  }

  override get overlay(): Overlay {
    const [x, y] = this.hint.value ?? [];
    return { ...super.overlay, marks: y === undefined ? [] : [[y * this.state.size + x, HINT]] };
  }

  get computerToMove(): boolean {
    const { state } = this;
    return !state.result && seatToMove(state) === computersSeat(state);
  }

  get canMove(): boolean {
    return !this.state.result && !this.computerToMove;
  }

  /** Whether the player has made any move yet. */
  get canUndo(): boolean {
    const { state } = this;
    if (computersSeat(state) !== 0) return state.moves.length > 0;
    return state.swap2 ? state.swap2.black !== null || state.swap2.addsTwo : state.moves.length > 1;
  }

  get canRedo(): boolean {
    this.state;
    return this.#undone.length > 0;
  }

  /** The Swap2 choices that are the player's to make now. */
  get choices(): Move[] {
    return this.canMove ? swap2Choices(this.state) : [];
  }

  /** Null between two people. */
  get opponent(): string | null {
    const { computer } = this.state;
    return computer && LEVELS[computer.level].title;
  }

  get status(): string {
    const { state, opponent } = this;
    if (state.result) {
      const { winner } = state.result;
      if (!opponent || !winner) return describeResult(state.result);
      return winner === state.computer?.colour ? `${opponent} wins` : "You win";
    }
    if (opponent) return this.computerToMove ? `${opponent} is thinking…` : "Your move";
    return swap2Stage(state)
      ? `${this.#seatNames[seatToMove(state)]} to move`
      : `${COLOUR_NAMES[colourToMove(state)]} to move`;
  }

  get explanation(): Explanation | null {
    const seat = computersSeat(this.state);
    return explainSwap2(this.state, seat === null ? null : otherSeat(seat), this.#seatNames);
  }

  get record(): GameRecord {
    const { state, opponent } = this;
    if (!opponent) return state;
    return {
      ...state,
      players: state.computer?.colour === BLACK ? [opponent, ""] : ["", opponent],
    };
  }

  override play(move: Move): void {
    this.#undone = [];
    super.play(move);
  }

  /** Against the computer, goes back to the player's own turn. */
  undo(): void {
    if (!this.canUndo || !this.run.playing()) return;
    this.change(() => {
      do {
        this.#undone.push(lastMove(this.state) ?? UNDO);
        this.run.play(UNDO);
      } while (this.computerToMove);
    });
  }

  redo(): void {
    if (!this.canRedo || !this.run.playing()) return;
    this.change(() => {
      do this.run.play(this.#undone.splice(-1)[0]); while (this.computerToMove && this.canRedo);
    });
  }

  askForHint(): void {
    if (!this.canMove) return;
    const { state } = this;
    this.#engine.ask({ task: "move", position: state, deadline: Date.now() + HINT_MS }, (move) => {
      this.hint.value = move;
      const [x, y] = move;
      const name = y === undefined ? CHOICE_LABELS[x] : pointName(y * state.size + x, state.size);
      this.announcement.value = `Hint: ${name}.`;
    });
  }

  /** Lets the computer try again after its engine failed to load. */
  retry(): void {
    this.change(() => {});
  }

  protected override change(makeMoves: () => void): void {
    this.hint.value = null;
    super.change(makeMoves);
  }

  protected describeChange({ moves }: FriendlyState): string {
    const wentBack = this.state.moves.length < moves.length;
    return wentBack ? "Taken back." : this.describeStonesSince(moves.length);
  }

  get #seatNames(): [string, string] {
    const { opponent } = this;
    return opponent ? [opponent, opponent] : ["Player 1", "Player 2"];
  }

  #reply(): void {
    const position = this.state;
    const level = position.computer?.level ?? "master";
    const deadline = Date.now() + LEVELS[level].thinkMs - ANSWER_MS;
    this.#engine.ask({ task: "move", position, level, deadline }, (move) => this.play(move));
  }
}
