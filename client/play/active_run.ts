import type { Move, Outcome } from "@/core/mode.ts";
import { advance, outcomeOf, type Progress } from "@/core/run.ts";
import type { FieldCanvas } from "../canvas/field_canvas.ts";
import { Timestep } from "../canvas/loop.ts";
import type { GameUi, Interlude, PlayerInput, RunControls, View } from "../game_ui.ts";

/** Whatever a run is part of. It decides where the moves go. */
export interface RunHost extends Omit<RunControls, "state" | "play" | "signal"> {
  surface: FieldCanvas;
  /** Called after each step. */
  moved(move: Move, progress: Progress): void;
}

/** One run in play: it passes moves from the controls to the rules and the view. */
export class ActiveRun {
  readonly progress: Progress;
  readonly input: PlayerInput;
  readonly timestep = new Timestep();
  outcome: Outcome | null;
  /** A dialog that has to be answered before the next step. */
  interlude: Interlude | null;
  readonly #lifetime = new AbortController();
  readonly #moved: RunHost["moved"];

  constructor(
    readonly ui: GameUi,
    readonly view: View,
    { state, steps, playMs }: Progress,
    { surface, playing, moved, ...host }: RunHost,
  ) {
    this.#moved = moved;
    this.progress = { state: structuredClone(state), steps, playMs };
    this.outcome = outcomeOf(ui.mode, this.progress);
    this.interlude = ui.interlude?.(this.progress.state) ?? null;
    view.reset(this.progress.state);
    this.input = ui.createInput(
      {
        state: () => this.progress.state,
        playing: () => playing() && !this.halted,
        play: (move) => void (playing() && !this.halted && this.step(move)),
        ...host,
        signal: this.#lifetime.signal,
      },
      surface,
      view,
    );
  }

  get halted(): boolean {
    return this.outcome !== null || this.interlude !== null;
  }

  get realTime(): boolean {
    return this.ui.mode.stepMs !== undefined;
  }

  /** If the run is decided but still open: the move that ends it. */
  get closingMove(): Move | null {
    return this.outcome ? null : this.ui.closingMove?.(this.progress.state) ?? null;
  }

  /** Lets time pass in a real-time mode. */
  run(elapsedMs: number): void {
    const { mode } = this.ui;
    if (!mode.stepMs) return;
    this.timestep.run(elapsedMs, () => mode.stepMs?.(this.progress.state) ?? Infinity, () => {
      const move = this.halted ? null : this.input.nextMove?.();
      if (move) this.step(move);
      return Boolean(move);
    });
  }

  step(move: Move): void {
    const { ui, progress } = this;
    const events = advance(ui.mode, progress, move);
    this.#moved(move, progress);
    this.outcome = outcomeOf(ui.mode, progress);
    this.interlude = ui.interlude?.(progress.state) ?? null;
    this.view.react(progress.state, events);
  }

  close(): void {
    this.#lifetime.abort();
  }
}
