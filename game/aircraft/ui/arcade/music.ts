import type { Sound } from "@/client/sound.ts";

/** Notes are semitones above the bar's root, in base 36, one to a step. A dot is a rest. */
export interface Tune {
  stepMs: number;
  /** The key, in hertz. */
  tonic: number;
  /** The root of each bar. */
  roots: string;
  bass: string;
  lead: string;
  /** Kick, snare and hat, by their initials. */
  drums: string;
}

const STEPS_PER_BAR = 16;

// deno-fmt-ignore
/** By stage. */
export const STAGE_TUNES: readonly Tune[] = [
  { stepMs: 117, tonic: 55, roots: "0835", bass: "0.0.c.0.", lead: "c.7.c.e.j..e.c..7.c.e.c.7.2.7...", drums: "k.h.s.h." },
  { stepMs: 117, tonic: 49, roots: "0013", bass: "00.0.0c.", lead: "7..7a.7.c..a7.5.7..7a.c.f.c.a...", drums: "k.hks.h." },
  { stepMs: 133, tonic: 58, roots: "0507", bass: "0..7..c.", lead: "0479c974e.c.9.7.", drums: "k..h.hs." },
  { stepMs: 150, tonic: 62, roots: "5130", bass: "0...7...", lead: "j.e.c.7.o...j.e.", drums: "k.h.h.s.k.hks.h." },
  { stepMs: 100, tonic: 46, roots: "0061", bass: "0c0c0c0a", lead: "c.cf.c.i.f.c.d..", drums: "khhkshkh" },
];

/** Played in the key of its stage. */
const BOSS_THEME = {
  stepMs: 100,
  roots: "0010",
  bass: "00c00c0d",
  lead: "j.i.j.f.c.d.c.7.",
  drums: "khskkhsh",
};

export const BOSS_TUNES: readonly Tune[] = STAGE_TUNES.map(({ tonic }) => ({
  ...BOSS_THEME,
  tonic,
}));

const DRUMS: Readonly<Record<string, Sound | undefined>> = {
  k: [0.6, 0, 130, 0, 0.01, 0.08, 0, 1, -2.2],
  s: [0.2, 0, 260, 0, 0.01, 0.07, 4, 1, 0, 0, 0, 0, 0, 4],
  h: [0.06, 0, 3000, 0, 0, 0.025, 4, 1, 0, 0, 0, 0, 0, 9],
};

const VOICES = {
  bass: (hertz: number): Sound => [0.4, 0, hertz, 0.004, 0.04, 0.06, 1, 0.6],
  lead: (hertz: number): Sound => [0.2, 0, 4 * hertz, 0.004, 0.03, 0.12, 1],
};

/** Plays a step at a time, as time is passed to it: when the game stops, so does the music. */
export class Sequencer {
  /** The sound player synthesises a sound once, provided that it is given the same array. */
  readonly #notes = new Map<string, Sound>();
  #tune?: Tune;
  #clockMs = 0;
  #step = -1;

  constructor(readonly play: (sound: Sound) => void) {}

  advance(tune: Tune | undefined, elapsedMs: number): void {
    this.#clockMs = tune === this.#tune ? this.#clockMs + elapsedMs : 0;
    this.#tune = tune;
    const step = tune ? Math.floor(this.#clockMs / tune.stepMs) : -1;
    if (tune && step !== this.#step) this.#playStep(tune, step);
    this.#step = step;
  }

  #playStep(tune: Tune, step: number): void {
    const drum = DRUMS[looped(tune.drums, step)];
    if (drum) this.play(drum);
    const root = parseInt(looped(tune.roots, Math.floor(step / STEPS_PER_BAR)), 36);
    for (const voice of ["bass", "lead"] as const) {
      const note = looped(tune[voice], step);
      if (note === ".") continue;
      const hertz = tune.tonic * 2 ** ((root + parseInt(note, 36)) / 12);
      const sound = this.#notes.get(voice + hertz) ?? VOICES[voice](hertz);
      this.#notes.set(voice + hertz, sound);
      this.play(sound);
    }
  }
}

function looped(line: string, index: number): string {
  return line[index % line.length];
}
