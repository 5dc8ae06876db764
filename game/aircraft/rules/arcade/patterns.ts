/** A volley of shells, and how often it repeats. Angles are in 256ths of a turn. */
export interface Pattern {
  /** Ticks from one burst to the next. */
  every: number;
  /** Where the middle of the volley points. */
  aim: "ship" | "left";
  count: number;
  /** The angle between neighbouring shells. */
  step: number;
  speed: number;
  /** Volleys in a burst, and the ticks between them. */
  burst?: readonly [volleys: number, gap: number];
  /** Added to the angle for each volley fired so far. */
  spin?: number;
  /** Ticks before the first burst. */
  delay?: number;
}

export const PATTERNS = {
  potshot: { every: 260, delay: 90, aim: "ship", count: 1, step: 0, speed: 300 },
  tripleTap: { every: 170, delay: 110, aim: "ship", count: 1, step: 0, speed: 400, burst: [3, 12] },
  broadside: { every: 210, delay: 120, aim: "left", count: 7, step: 11, speed: 230 },
  shrapnel: { every: 1, aim: "ship", count: 12, step: 21, speed: 240 },

  fan: { every: 130, aim: "ship", count: 5, step: 13, speed: 270 },
  wideFan: { every: 110, aim: "ship", count: 9, step: 10, speed: 290 },
  lance: { every: 150, delay: 50, aim: "ship", count: 1, step: 0, speed: 520, burst: [5, 7] },
  trident: { every: 130, delay: 40, aim: "ship", count: 3, step: 7, speed: 480, burst: [4, 9] },
  ring: { every: 110, aim: "left", count: 21, step: 12, speed: 220, spin: 6 },
  denseRing: { every: 70, aim: "left", count: 32, step: 8, speed: 240, spin: 4 },
  spiral: { every: 11, aim: "left", count: 4, step: 64, speed: 260, spin: 7 },
  counterSpiral: { every: 13, aim: "left", count: 5, step: 51, speed: 220, spin: -6 },
  curtain: { every: 170, aim: "left", count: 13, step: 8, speed: 310, burst: [4, 14], spin: 0 },
} as const satisfies Record<string, Pattern>;

export type PatternName = keyof typeof PATTERNS;

/** The number of the volley that `pattern` fires at `age`, from 0, or null if it fires none. */
export function volleyAt(
  { every, delay = 0, burst = [1, 1] }: Pattern,
  age: number,
): number | null {
  if (age < delay) return null;
  const [volleys, gap] = burst;
  const intoBurst = (age - delay) % every;
  if (intoBurst % gap !== 0 || intoBurst >= volleys * gap) return null;
  return Math.floor((age - delay) / every) * volleys + intoBurst / gap;
}
