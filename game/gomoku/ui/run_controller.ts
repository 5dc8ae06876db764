import { batch, effect, signal, untracked } from "@preact/signals";
import type { RunControls } from "@/client/game_ui.ts";
import { COLOUR_NAMES, colourOfMove, coordinates, isFree, pointName } from "../rules/board.ts";
import { UNDO } from "../rules/friendly.ts";
import { LEVELS } from "../rules/levels.ts";
import { describeResult } from "../rules/result.ts";
import { BoardController } from "./board_controller.ts";
import type { GomokuView, RunState } from "./view.ts";

const HINT_MS = 700;
/** Left for the answer to reach the page. */
const ANSWER_MS = 40;

/** What a player can do in a run, and when the computer moves. */
export class RunController extends BoardController {
  /** Counts changes to the state, which is changed in place. */
  readonly #version = signal(0);
  /** Moves taken back, the next to redo last. */
  #undone: number[] = [];

  constructor(readonly run: RunControls<RunState>, private readonly view: GomokuView) {
    super(run);
    const stop = effect(() => {
      if (this.computerToMove && run.playing() && !this.review.value) {
        untracked(() => this.#reply());
      }
      return () => this.stopThinking();
    });
    run.signal.addEventListener("abort", stop);
  }

  get state(): RunState {
    this.#version.value;
    return this.run.state();
  }

  get takesKeys(): boolean {
    return this.run.playing();
  }

  override get shortcuts(): BoardController["shortcuts"] {
    return {
      ...super.shortcuts,
      u: () => this.undo(),
      r: () => this.redo(),
      h: () => this.askForHint(),
    };
  }

  /** The gauntlet allows no undo and no help. */
  get allowsHelp(): boolean {
    return "computer" in this.state;
  }

  get computerToMove(): boolean {
    const { state } = this;
    return !state.result && this.#isComputers(state.moves.length);
  }

  get canUndo(): boolean {
    return this.allowsHelp && !this.review.value &&
      this.state.moves.length > Number(this.#isComputers(0));
  }

  get canRedo(): boolean {
    return this.allowsHelp && !this.review.value && this.#undone.length > 0;
  }

  get canMove(): boolean {
    return !this.state.result && !this.computerToMove && !this.review.value;
  }

  /** Null between two people. */
  get opponent(): string | null {
    const { state } = this;
    return "computer" in state ? state.computer && LEVELS[state.computer.level].title : "Novice";
  }

  get status(): string {
    const { state, opponent } = this;
    if (!state.result) {
      if (this.computerToMove) return `${opponent} is thinking…`;
      return opponent ? "Your move" : `${COLOUR_NAMES[colourOfMove(state.moves.length)]} to move`;
    }
    if (!opponent || !state.result.winner) return describeResult(state.result);
    const lost = !this.allowsHelp || this.#isComputers(state.moves.length - 1);
    return lost ? `${opponent} wins` : "You win";
  }

  canPlace(point: number): boolean {
    return this.run.playing() && this.canMove && !this.view.betweenRounds &&
      isFree(this.state, point);
  }

  place(point: number): void {
    if (!this.canPlace(point)) return;
    this.#undone = [];
    this.#change(() => this.#put(point));
  }

  /** Against the computer, goes back to the player's own turn. */
  undo(): void {
    if (!this.canUndo || !this.run.playing()) return;
    this.#change(() => {
      do {
        this.#undone.push(...this.state.moves.slice(-1));
        this.run.play(UNDO);
      } while (this.computerToMove);
    });
  }

  redo(): void {
    if (!this.canRedo || !this.run.playing()) return;
    this.#change(() => {
      do this.#put(this.#undone.splice(-1)[0]); while (this.computerToMove && this.canRedo);
    });
  }

  askForHint(): void {
    if (!this.allowsHelp || !this.canMove) return;
    this.think(async (signal) => {
      const question = { position: this.state, deadline: Date.now() + HINT_MS };
      const { move } = await this.engine.ask(question, signal);
      this.hint.value = move;
      this.announcement.value = `Hint: ${pointName(move, this.state.size)}.`;
    });
  }

  /** Lets the computer try again after its engine failed to load. */
  retry(): void {
    this.#change(() => {});
  }

  #isComputers(moveIndex: number): boolean {
    const state = this.run.state();
    return "computer" in state && state.computer?.colour === colourOfMove(moveIndex);
  }

  #reply(): void {
    const position = this.state;
    const level = "computer" in position ? position.computer?.level : undefined;
    if (!level) return;
    this.think(async (signal) => {
      const deadline = Date.now() + LEVELS[level].thinkMs - ANSWER_MS;
      const { move } = await this.engine.ask({ position, level, deadline }, signal);
      this.#change(() => this.#put(move));
    });
  }

  #put(point: number): void {
    this.run.play(coordinates(point, this.state.size));
  }

  /** Makes one or more moves, and tells everyone once. */
  #change(play: () => void): void {
    const before = this.state.moves.length;
    batch(() => {
      play();
      this.hint.value = undefined;
      this.problem.value = "";
      this.#version.value += 1;
      this.announcement.value = `${this.#describeMovesSince(before)} ${this.status}`;
    });
  }

  #describeMovesSince(count: number): string {
    const { state } = this;
    if ("round" in state && state.moves.length === 0) {
      const names = state.handicap.map((point) => pointName(point, state.size));
      return `Round ${state.round}. White starts on ${names.join(", ")}.`;
    }
    return state.moves.length < count ? "Taken back." : this.describeStonesSince(count);
  }
}
