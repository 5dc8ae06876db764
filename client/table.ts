import type { Move, Outcome } from "@/game/mode.ts";
import { advance, outcomeOf, type Progress } from "@/game/run.ts";
import type { Cabinet, Controls, Interlude, Seat, View } from "./cabinet.ts";
import { Timestep } from "./loop.ts";
import type { Journal } from "./saves/journal.ts";
import type { Stage } from "./stage.ts";

export type TableHost = Omit<Seat, "state" | "play" | "signal"> & { stage: Stage };

/** One run in play: it passes moves from the controls to the rules, the journal and the view. */
export class Table {
  readonly progress: Progress;
  readonly controls: Controls;
  readonly timestep = new Timestep();
  outcome: Outcome | null;
  /** A dialog that has to be answered before the next step. */
  interlude: Interlude | null;
  /** The player ended the run on leaving it, so it needs no end screen. */
  concluded = false;
  readonly #lifetime = new AbortController();

  constructor(
    readonly cabinet: Cabinet,
    readonly view: View,
    readonly journal: Journal,
    { stage, playing, ...host }: TableHost,
  ) {
    const { state, steps, playMs } = journal.copy;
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
    this.journal.record(cabinet.mode, progress, move);
    this.outcome = outcomeOf(cabinet.mode, progress);
    this.interlude = cabinet.interlude?.(progress.state) ?? null;
    this.view.react(progress.state, events);
  }

  /** Ends a run that is decided but still open, and waits for its slot to come free. */
  async conclude(): Promise<void> {
    const move = !this.outcome && this.cabinet.closingMove?.(this.progress.state);
    if (!move) return;
    this.concluded = true;
    this.step(move);
    await this.journal.flush();
  }

  /** The journal, with everything played so far sealed in it. */
  sealed(): Journal {
    this.journal.seal(this.cabinet.mode, this.progress);
    return this.journal;
  }

  close(): void {
    this.#lifetime.abort();
  }
}
