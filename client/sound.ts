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
  readonly #volumes: Record<string, { node: GainNode; gain?: number }> = {};
  #synthesiser?: Synthesiser;

  /** The synthesiser is not downloaded until it is `needed`. */
  constructor(signal: AbortSignal, private readonly needed?: Promise<void>) {
    for (const gesture of ["pointerup", "keydown"]) {
      addEventListener(gesture, () => this.#wake(), { signal });
    }
  }

  readonly play: PlaySound = (sound, kind = "effects") => {
    const synthesiser = this.#synthesiser;
    const gain = MASTER_VOLUME * settings[`${kind}Volume`].peek() ** 2;
    if (this.muted.peek() || gain === 0 || synthesiser?.audioContext.state !== "running") return;
    const buffer = this.#buffers.get(sound);
    if (!buffer) {
      // Synthesis can take several frames' worth of script, so the frame under way goes first.
      return void setTimeout(() => {
        this.#buffers.set(sound, this.#buffers.get(sound) ?? synthesise(synthesiser, sound));
        this.play(sound, kind);
      });
    }
    const { audioContext } = synthesiser;
    const source = new AudioBufferSourceNode(audioContext, { buffer });
    source.connect(this.#volume(audioContext, kind, gain));
    source.start();
  };

  #volume(audioContext: AudioContext, kind: string, gain: number): GainNode {
    const volume = this.#volumes[kind] ??= { node: new GainNode(audioContext) };
    if (volume.gain !== gain) {
      volume.gain = volume.node.gain.value = gain;
      volume.node.connect(audioContext.destination);
    }
    return volume.node;
  }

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
  const samples = new Float32Array(synthesiser.buildSamples(...sound));
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: synthesiser.sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}
