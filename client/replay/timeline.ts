import type { Mode } from "@/core/mode.ts";
import { advance, type Progress, startRun, unpack } from "@/core/run.ts";
import type { Replay } from "@/schemas/runs.ts";

/** The most steps that a seek has to play. A turn can take far longer than a tick. */
const KEYFRAME_GAP = { realTime: 1000, turnBased: 10 };

/** A place in the log, with the state there. */
interface Cursor {
  progress: Progress;
  input: number;
  /** How many steps of that input have been taken. */
  taken: number;
}

/** A finished run that can be stepped through, and entered at any step. */
export class ReplayTimeline {
  #cursor: Cursor;
  /** Runs ahead of the viewer, leaving keyframes. */
  readonly #scout: Cursor;
  /** As JSON, which is smaller than the objects and safe from being played on. */
  readonly #keyframes: string[];
  readonly #gap: number;

  constructor(
    readonly mode: Mode,
    readonly replay: Pick<Replay, "seed" | "options" | "inputs" | "steps">,
  ) {
    this.#gap = mode.stepMs ? KEYFRAME_GAP.realTime : KEYFRAME_GAP.turnBased;
    this.#scout = { progress: startRun(mode, replay.seed, replay.options), input: 0, taken: 0 };
    this.#keyframes = [JSON.stringify(this.#scout)];
    this.#cursor = JSON.parse(this.#keyframes[0]);
  }

  get progress(): Progress {
    return this.#cursor.progress;
  }

  get ended(): boolean {
    return this.progress.steps >= this.replay.steps;
  }

  /** The furthest step that `seek` can reach yet. */
  get reach(): number {
    return Math.min(this.#keyframes.length * this.#gap, this.replay.steps);
  }

  step(): unknown[] {
    return this.#advance(this.#cursor);
  }

  /** Extends `reach` by one keyframe. */
  prepare(): void {
    const target = this.reach;
    while (this.#scout.progress.steps < target) this.#advance(this.#scout);
    this.#keyframes.push(JSON.stringify(this.#scout));
  }

  /** Goes to `step`, or as far as it can reach. */
  seek(step: number): void {
    const target = Math.min(step, this.reach);
    const keyframe = Math.min(Math.floor(target / this.#gap), this.#keyframes.length - 1);
    this.#cursor = JSON.parse(this.#keyframes[keyframe]);
    while (this.progress.steps < target) this.step();
  }

  #advance(cursor: Cursor): unknown[] {
    const { move, steps } = unpack(this.mode, this.replay.inputs[cursor.input]);
    if (++cursor.taken === steps) {
      cursor.input += 1;
      cursor.taken = 0;
    }
    return advance(this.mode, cursor.progress, move);
  }
}
