import type { Move, Outcome } from "@/game/mode.ts";
import { advance, outcomeOf, type Progress } from "@/game/run.ts";
import type { Cabinet, Controls, Interlude, Seat, View } from "../cabinet.ts";
import { Timestep } from "../loop.ts";
import type { Stage } from "../stage.ts";

/** Whatever a run is part of. It decides where the moves go. */
export interface RunHost extends Omit<Seat, "state" | "play" | "signal"> {
  stage: Stage;
  /** Called after each step. */
  moved(move: Move, progress: Progress): void;
}

/** One run in play: it passes moves from the controls to the rules and the view. */
export class ActiveRun {
  readonly progress: Progress;
  readonly controls: Controls;
  readonly timestep = new Timestep();
  outcome: Outcome | null;
  /** A dialog that has to be answered before the next step. */
  interlude: Interlude | null;
  readonly #lifetime = new AbortController();
  readonly #moved: RunHost["moved"];

  constructor(
    readonly cabinet: Cabinet,
    readonly view: View,
    { state, steps, playMs }: Progress,
    { stage, playing, moved, ...host }: RunHost,
  ) {
    this.#moved = moved;
    this.progress = { state: structuredClone(state), steps, playMs };
    this.outcome = outcomeOf(cabinet.mode, this.progress);
    this.interlude = cabinet.interlude?.(this.progress.state) ?? null;
    view.reset(this.progress.state);
    this.controls = cabinet.createControls(
      {
        state: () => this.progress.state,
        playing: () => playing() && !this.halted,
        play: (move) => void (playing() && !this.halted && this.step(move)),
        ...host,
        signal: this.#lifetime.signal,
      },
      stage,
      view,
    );
  }

  get halted(): boolean {
    return this.outcome !== null || this.interlude !== null;
  }

  get realTime(): boolean {
    return this.cabinet.mode.stepMs !== undefined;
  }

  /** If the run is decided but still open: the move that ends it. */
  get closingMove(): Move | null {
    return this.outcome ? null : this.cabinet.closingMove?.(this.progress.state) ?? null;
  }

  /** Lets time pass in a real-time mode. */
  run(elapsedMs: number): void {
    const { mode } = this.cabinet;
    if (!mode.stepMs) return;
    this.timestep.run(elapsedMs, () => mode.stepMs?.(this.progress.state) ?? Infinity, () => {
      const move = this.halted ? null : this.controls.nextMove?.();
      if (move) this.step(move);
      return Boolean(move);
    });
  }

  step(move: Move): void {
    const { cabinet, progress } = this;
    const events = advance(cabinet.mode, progress, move);
    this.#moved(move, progress);
    this.outcome = outcomeOf(cabinet.mode, progress);
    this.interlude = cabinet.interlude?.(progress.state) ?? null;
    this.view.react(progress.state, events);
  }

  close(): void {
    this.#lifetime.abort();
  }
}
