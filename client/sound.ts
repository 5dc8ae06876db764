import { effect, signal } from "@preact/signals";
import { recall, remember } from "./preferences.ts";

/**
 * ZzFX parameters: volume, randomness, frequency, attack, sustain, release, shape, shape curve,
 * slide, delta slide, pitch jump, pitch jump time, repeat time, noise, modulation, bit crush, delay,
 * sustain volume, decay, tremolo, filter. Keep each in a constant: it is synthesised once.
 */
export type Sound = readonly number[];

interface Synthesiser {
  audioContext: AudioContext;
  sampleRate: number;
  buildSamples(...sound: Sound): number[];
}

const MASTER_VOLUME = 0.3;

/** Plays sounds, from the first gesture on: browsers allow none before it. */
export class SoundPlayer {
  readonly muted = signal(recall("muted") === "true");
  readonly #buffers = new WeakMap<Sound, AudioBuffer>();
  #synthesiser?: Synthesiser;

  constructor(signal: AbortSignal) {
    for (const gesture of ["pointerup", "keydown"]) {
      addEventListener(gesture, () => this.#wake(), { signal });
    }
    signal.addEventListener("abort", effect(() => remember("muted", `${this.muted.value}`)));
  }

  play(sound: Sound): void {
    const synthesiser = this.#synthesiser;
    if (this.muted.peek() || synthesiser?.audioContext.state !== "running") return;
    const buffer = this.#buffers.get(sound) ?? synthesise(synthesiser, sound);
    this.#buffers.set(sound, buffer);
    const source = new AudioBufferSourceNode(synthesiser.audioContext, { buffer });
    source.connect(synthesiser.audioContext.destination);
    source.start();
  }

  async #wake(): Promise<void> {
    try {
      // ZzFX opens its AudioContext on import.
      const synthesiser: Synthesiser = this.#synthesiser ??= (await import("zzfx")).ZZFX;
      await synthesiser.audioContext.resume();
    } catch {
      // Audio is blocked or missing: the game plays in silence.
    }
  }
}

function synthesise(synthesiser: Synthesiser, sound: Sound): AudioBuffer {
  const samples = Float32Array.from(synthesiser.buildSamples(...sound), (s) => s * MASTER_VOLUME);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: synthesiser.sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}
