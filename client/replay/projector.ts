import { signal } from "@preact/signals";
import { clamp } from "@/game/geometry.ts";
import type { View } from "../cabinet.ts";
import { Timestep } from "../loop.ts";
import type { Reel } from "./reel.ts";

export const SPEEDS = [0.5, 1, 2, 4, 8];

/** The rest between two turns of a turn-based run, at normal speed. */
const TURN_MS = 500;
/** How long keyframes are built before the page gets to draw again. */
const PREPARE_SLICE_MS = 8;

/** Shows a reel through its game's own view. */
export class Projector {
  readonly playing = signal(true);
  readonly speed = signal(1);
  /** The step on show, or the one that a seek is waiting to reach. */
  readonly position = signal(0);
  readonly waiting = signal(false);
  #timestep = new Timestep();

  constructor(readonly reel: Reel, readonly view: View, lifetime: AbortSignal) {
    view.reset(reel.progress.state);
    // Unlike a timer, a message is not held back for 4 ms between slices.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      if (!lifetime.aborted && this.#prepare()) port2.postMessage(null);
    };
    port2.postMessage(null);
  }

  toggle(): void {
    if (this.reel.ended && !this.playing.peek()) this.seek(0);
    this.playing.value = !this.playing.peek();
  }

  seek(step: number): void {
    const target = clamp(step, 0, this.reel.replay.steps);
    this.position.value = target;
    this.waiting.value = target > this.reel.reach;
    this.reel.seek(target);
    this.#timestep = new Timestep();
    this.view.reset(this.reel.progress.state);
  }

  frame(realMs: number): void {
    const { reel, view } = this;
    const running = this.playing.peek() && !this.waiting.peek();
    const elapsedMs = running || reel.ended ? realMs * this.speed.peek() : 0;
    if (running) this.#run(elapsedMs);
    const blend = reel.mode.stepMs ? this.#timestep.blend : 1;
    view.draw(reel.progress.state, { elapsedMs, blend, countdown: false });
  }

  #run(elapsedMs: number): void {
    const { reel, view } = this;
    if (!reel.mode.stepMs && view.busy()) return;
    this.#timestep.run(elapsedMs, () => reel.mode.stepMs?.(reel.progress.state) ?? TURN_MS, () => {
      if (reel.ended || (!reel.mode.stepMs && view.busy())) return false;
      const events = reel.step();
      view.react(reel.progress.state, events);
      return true;
    });
    this.position.value = reel.progress.steps;
    if (reel.ended && !view.busy() && this.#timestep.blend === 1) this.playing.value = false;
  }

  /** Builds keyframes for one slice of time. Returns whether there are more to build. */
  #prepare(): boolean {
    const { reel } = this;
    const unfinished = (): boolean => reel.reach < reel.replay.steps;
    const deadline = performance.now() + PREPARE_SLICE_MS;
    while (unfinished() && performance.now() < deadline) reel.prepare();
    if (this.waiting.peek()) this.seek(this.position.peek());
    return unfinished();
  }
}
