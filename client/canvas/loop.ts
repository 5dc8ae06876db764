/** After a longer stall the game falls behind rather than leaping ahead of the player. */
const MAX_FRAME_MS = 250;

/** Calls `frame` for each screen refresh with the time since the last, until `signal` aborts. */
export function eachFrame(signal: AbortSignal, frame: (elapsedMs: number) => void): void {
  let previous: number | undefined;
  const tick = (now: number): void => {
    if (signal.aborted) return;
    requestAnimationFrame(tick);
    frame(Math.min(now - (previous ?? now), MAX_FRAME_MS));
    previous = now;
  };
  requestAnimationFrame(tick);
}

/** Turns uneven frames into steps of a game's own length, so every screen plays the same game. */
export class Timestep {
  /** How far the time that has passed reaches into the next step, from 0 to 1. */
  blend = 1;
  #unspentMs = 0;

  /** Takes every step that is due. `step` returns false if there is none to take yet. */
  run(elapsedMs: number, stepMs: () => number, step: () => boolean): void {
    this.#unspentMs += elapsedMs;
    for (let due = stepMs(); this.#unspentMs >= due; due = stepMs()) {
      if (!step()) {
        this.#unspentMs = due;
        break;
      }
      this.#unspentMs -= due;
    }
    this.blend = this.#unspentMs / stepMs();
  }
}
