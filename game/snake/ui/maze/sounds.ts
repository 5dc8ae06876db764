import type { Sound } from "@/client/sound.ts";
import { SOUNDS } from "../sounds.ts";

/** A meal for each factor of the chain, up a pentatonic scale. */
export const CHAIN_SOUNDS: Sound[] = [392, 440, 523, 587, 659].map((hertz) =>
  SOUNDS.normal.map((value, index) => index === 2 ? hertz : value)
);

export const MAZE_SOUNDS = {
  teleported: [0.6, 0, 180, 0.02, 0.08, 0.18, 0, 1, 22, 0, 0, 0, 0, 0, 14],
  opened: [0.7, 0, 523, 0.01, 0.22, 0.4, 0, 1, 0, 0, 131, 0.08, 0.08],
  cleared: [0.8, 0, 392, 0.02, 0.3, 0.45, 1, 1, 0, 0, 131, 0.08, 0.08],
  tick: [0.5, 0, 990, 0, 0.01, 0.06, 1],
  timedOut: [0.9, 0, 330, 0.02, 0.35, 0.4, 2, 1, 0, 0, -70, 0.16, 0.16],
} as const satisfies Record<string, Sound>;
