import type { PlaySound, Sound } from "@/client/sound.ts";
import type { ArcadeEvent } from "../../rules/arcade/state.ts";
import { SOUNDS } from "../sounds.ts";
import { Sequencer, type Tune } from "./music.ts";

function atVolume(volume: number, sound: Sound): Sound {
  return sound.with(0, volume);
}

/** The frequent ones are quieter than Classic's, to leave room for the music. */
export const EVENT_SOUNDS: Record<ArcadeEvent["type"], Sound> = {
  shot: atVolume(0.1, SOUNDS.shot),
  hit: atVolume(0.15, SOUNDS.bossHit),
  kill: atVolume(0.5, SOUNDS.kill),
  volley: [0.15, 0, 420, 0, 0.02, 0.07, 2, 1, -7],
  graze: [0.3, 0, 2200, 0, 0.01, 0.04, 1, 1, 20],
  pickup: [0.6, 0, 660, 0, 0.1, 0.12, 1, 1, 0, 0, 220, 0.05, 0.05],
  bomb: [1.2, 0, 60, 0.03, 0.2, 0.6, 4, 1, 0.6, 0, 0, 0, 0, 1, 0, 0.2],
  shieldLost: [0.8, 0, 1200, 0, 0.06, 0.25, 2, 1, -6, 0, 0, 0, 0, 0.4],
  warning: [0.5, 0, 330, 0.05, 1.4, 0.3, 2, 1, 0.5, 0, 0, 0, 0.5],
  stageBegan: SOUNDS.levelStarted,
  bossArrived: SOUNDS.bossArrived,
  bossPhase: SOUNDS.wall,
  bossDown: SOUNDS.wreck,
  shipHit: SOUNDS.wreck,
  defeat: SOUNDS.wreck,
  victory: SOUNDS.victory,
};

/** Copies of a sound that start closer together than this only make it louder. */
const REPEAT_GAP_MS = 70;
/** With no tick for this long, play has stopped. */
const STALL_MS = 50;

/** The sound of each event, over the music of the stage or its boss. */
export class Soundtrack {
  readonly #music: Sequencer;
  readonly #playedAtMs = new Map<Sound, number>();
  #clockMs = 0;
  #tickedAtMs = -Infinity;

  constructor(readonly play: PlaySound) {
    this.#music = new Sequencer((note) => play(note, "music"));
  }

  /** Called after every tick, with the sounds of its events. */
  react(sounds: Sound[]): void {
    this.#tickedAtMs = this.#clockMs;
    for (const sound of sounds) {
      if (this.#clockMs - (this.#playedAtMs.get(sound) ?? -Infinity) < REPEAT_GAP_MS) continue;
      this.#playedAtMs.set(sound, this.#clockMs);
      this.play(sound);
    }
  }

  advance(tune: Tune | undefined, elapsedMs: number): void {
    if (this.#clockMs - this.#tickedAtMs < STALL_MS) this.#music.advance(tune, elapsedMs);
    this.#clockMs += elapsedMs;
  }
}
