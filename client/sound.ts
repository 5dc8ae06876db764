import { settings } from "./settings.ts";

/**
 * ZzFX parameters: volume, randomness, frequency, attack, sustain, release, shape, shape curve,
 * slide, delta slide, pitch jump, pitch jump time, repeat time, noise, modulation, bit crush, delay,
 * sustain volume, decay, tremolo, filter. Keep each in a constant: it is synthesised once.
 */
export type Sound = readonly number[];

/** Each kind has a volume of its own. The default is an effect. */
export type PlaySound = (sound: Sound, kind?: "music" | "effects") => void;

interface Synthesiser {
  audioContext: AudioContext;
  sampleRate: number;
  buildSamples(...sound: Sound): number[];
}

const MASTER_VOLUME = 0.3;

/** Plays sounds, from the first gesture on: browsers allow none before it. */
export class SoundPlayer {
  readonly muted = settings.muted;
  readonly #buffers = new WeakMap<Sound, AudioBuffer>();
  readonly #volumes: Record<string, GainNode> = {};
  #synthesiser?: Synthesiser;

  /** The synthesiser is not downloaded until it is `needed`. */
  constructor(signal: AbortSignal, private readonly needed?: Promise<void>) {
    for (const gesture of ["pointerup", "keydown"]) {
      addEventListener(gesture, () => this.#wake(), { signal });
    }
  }

  readonly play: PlaySound = (sound, kind = "effects") => {
    const synthesiser = this.#synthesiser;
    const gain = settings[`${kind}Volume`].peek() ** 2;
    if (this.muted.peek() || gain === 0 || synthesiser?.audioContext.state !== "running") return;
    const buffer = this.#buffers.get(sound) ?? synthesise(synthesiser, sound);
    this.#buffers.set(sound, buffer);
    const source = new AudioBufferSourceNode(synthesiser.audioContext, { buffer });
    const { audioContext } = synthesiser;
    const volume = this.#volumes[kind] ??= new GainNode(audioContext);
    volume.gain.value = gain;
    source.connect(volume).connect(audioContext.destination);
    source.start();
  };

  async #wake(): Promise<void> {
    await this.needed;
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
