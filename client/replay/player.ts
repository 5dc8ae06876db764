import { signal } from "@preact/signals";
import { clamp } from "@/core/geometry.ts";
import { Timestep } from "../canvas/loop.ts";
import type { View } from "../game_ui.ts";
import type { ReplayTimeline } from "./timeline.ts";

export const SPEEDS = [0.5, 1, 2, 4, 8];

/** The rest between two turns of a turn-based run, at normal speed. */
const TURN_MS = 500;
/** How long keyframes are built before the page gets to draw again. */
const PREPARE_SLICE_MS = 8;

/** Shows a timeline through its game's own view. */
export class ReplayPlayer {
  readonly playing = signal(true);
  readonly speed = signal(1);
  /** The step on show, or the one that a seek is waiting to reach. */
  readonly position = signal(0);
  readonly waiting = signal(false);
  #timestep = new Timestep();

  constructor(readonly timeline: ReplayTimeline, readonly view: View, lifetime: AbortSignal) {
    view.reset(timeline.progress.state);
    // Unlike a timer, a message is not held back for 4 ms between slices.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      if (!lifetime.aborted && this.#prepare()) port2.postMessage(null);
    };
    port2.postMessage(null);
  }

  toggle(): void {
    if (this.timeline.ended && !this.playing.peek()) this.seek(0);
    this.playing.value = !this.playing.peek();
  }

  seek(step: number): void {
    const target = clamp(step, 0, this.timeline.replay.steps);
    this.position.value = target;
    this.waiting.value = target > this.timeline.reach;
    this.timeline.seek(target);
    this.#timestep = new Timestep();
    this.view.reset(this.timeline.progress.state);
  }

  frame(realMs: number): void {
    const { timeline, view } = this;
    const running = this.playing.peek() && !this.waiting.peek();
    const elapsedMs = running || timeline.ended ? realMs * this.speed.peek() : 0;
    if (running) this.#run(elapsedMs);
    const blend = timeline.mode.stepMs ? this.#timestep.blend : 1;
    view.draw(timeline.progress.state, { elapsedMs, blend, countdown: false });
  }

  #run(elapsedMs: number): void {
    const { timeline, view } = this;
    if (!timeline.mode.stepMs && view.busy()) return;
    this.#timestep.run(
      elapsedMs,
      () => timeline.mode.stepMs?.(timeline.progress.state) ?? TURN_MS,
      () => {
        if (timeline.ended || (!timeline.mode.stepMs && view.busy())) return false;
        const events = timeline.step();
        view.react(timeline.progress.state, events);
        return true;
      },
    );
    this.position.value = timeline.progress.steps;
    if (timeline.ended && !view.busy() && this.#timestep.blend === 1) this.playing.value = false;
  }

  /** Builds keyframes for one slice of time. Returns whether there are more to build. */
  #prepare(): boolean {
    const { timeline } = this;
    const unfinished = (): boolean => timeline.reach < timeline.replay.steps;
    const deadline = performance.now() + PREPARE_SLICE_MS;
    while (unfinished() && performance.now() < deadline) timeline.prepare();
    if (this.waiting.peek()) this.seek(this.position.peek());
    return unfinished();
  }
}
