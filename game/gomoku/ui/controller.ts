import { batch, effect, signal, untracked } from "@preact/signals";
import type { RunControls } from "@/client/game_ui.ts";
import { recall, remember } from "@/client/preferences.ts";
import {
  COLOUR_NAMES,
  colourOfMove,
  coordinates,
  isFree,
  pointName,
  type Position,
} from "../rules/board.ts";
import { UNDO } from "../rules/friendly.ts";
import { LEVELS } from "../rules/levels.ts";
import { describeResult } from "../rules/result.ts";
import { EngineClient } from "./engine_client.ts";
import { Review } from "./review.ts";
import type { GomokuState, GomokuView } from "./view.ts";

const HINT_MS = 700;
/** Left for the answer to reach the page. */
const ANSWER_MS = 40;

/** What a player can do at the board, and when the computer moves. */
export class GomokuController {
  readonly hint = signal<number | undefined>(undefined);
  readonly review = signal<Review | null>(null);
  readonly numbered = signal(recall("gomoku-numbers") === "true");
  /** Something that went wrong, until the next action. */
  readonly trouble = signal("");
  /** For screen readers. */
  readonly announcement = signal("");

  /** Counts changes to the state, which is changed in place. */
  readonly #version = signal(0);
  readonly #engine: EngineClient;
  /** Moves taken back, the next to redo last. */
  #undone: number[] = [];
  #task = new AbortController();

  constructor(readonly run: RunControls<GomokuState>, private readonly view: GomokuView) {
    this.#engine = new EngineClient(run.signal);
    const stop = effect(() => {
      if (this.computerToMove && run.playing() && !this.review.value) {
        untracked(() => this.#reply());
      }
      return () => this.#task.abort();
    });
    run.signal.addEventListener("abort", stop);
  }

  /** Reading it in a component or an effect follows its changes. */
  get state(): GomokuState {
    this.#version.value;
    return this.run.state();
  }

  /** The gauntlet allows no undo and no help. */
  get friendly(): boolean {
    return "computer" in this.state;
  }

  get computerToMove(): boolean {
    const { state } = this;
    return !state.result && this.#isComputers(state.moves.length);
  }

  get canUndo(): boolean {
    return this.friendly && !this.review.value &&
      this.state.moves.length > Number(this.#isComputers(0));
  }

  get canRedo(): boolean {
    return this.friendly && !this.review.value && this.#undone.length > 0;
  }

  get canMove(): boolean {
    return !this.state.result && !this.computerToMove && !this.review.value;
  }

  get status(): string {
    const { state } = this;
    const opponent = "computer" in state
      ? state.computer && LEVELS[state.computer.level].title
      : "Novice";
    if (!state.result) {
      if (this.computerToMove) return `${opponent} is thinking…`;
      return opponent ? "Your move" : `${COLOUR_NAMES[colourOfMove(state.moves.length)]} to move`;
    }
    if (!opponent || !state.result.winner) return describeResult(state.result);
    const lost = !this.friendly || this.#isComputers(state.moves.length - 1);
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
    if (!this.friendly || !this.canMove) return;
    this.#think(async (signal) => {
      const question = { position: this.state, deadline: Date.now() + HINT_MS };
      const { move } = await this.#engine.ask(question, signal);
      this.hint.value = move;
      this.announcement.value = `Hint: ${pointName(move, this.state.size)}.`;
    });
  }

  toggleNumbers(): void {
    this.numbered.value = !this.numbered.value;
    remember("gomoku-numbers", `${this.numbered.value}`);
  }

  /** Shows a game beside the run, which waits untouched. */
  openReview({ size, moves }: Position): void {
    const review = this.review.value = new Review({ size, moves: [...moves] });
    this.#think((signal) => review.analyse(this.#engine, signal));
  }

  closeReview(): void {
    this.#task.abort();
    this.review.value = null;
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
    this.#think(async (signal) => {
      const deadline = Date.now() + LEVELS[level].thinkMs - ANSWER_MS;
      const { move } = await this.#engine.ask({ position, level, deadline }, signal);
      this.#change(() => this.#put(move));
    });
  }

  /** Runs `task` in place of whatever the engine was doing. */
  #think(task: (signal: AbortSignal) => Promise<void>): void {
    this.#task.abort();
    const { signal } = this.#task = new AbortController();
    this.trouble.value = "";
    task(signal).catch(() => {
      if (!signal.aborted) this.trouble.value = "The engine did not load. Check the connection.";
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
      this.trouble.value = "";
      this.#version.value += 1;
      this.announcement.value = `${this.#describeMovesSince(before)} ${this.status}`;
    });
  }

  #describeMovesSince(count: number): string {
    const { state } = this;
    const names = (points: number[]): string[] =>
      points.map((point) => pointName(point, state.size));
    if ("round" in state && state.moves.length === 0) {
      return `Round ${state.round}. White starts on ${names(state.handicap).join(", ")}.`;
    }
    if (state.moves.length < count) return "Taken back.";
    return names(state.moves.slice(count))
      .map((name, index) => `${COLOUR_NAMES[colourOfMove(count + index)]} ${name}.`).join(" ");
  }
}
