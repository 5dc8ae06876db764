export const START = { row: 4, length: 4, direction: 1 } as const;

/** The original three speeds, in milliseconds a step. */
export const SPEEDS = { slow: 200, normal: 50, fast: 30 } as const;

/** In arcade, a step takes 1 ms less for each cell grown. */
export const ARCADE_PACE = { firstMs: 130, quickestMs: 65 } as const;

export const FOODS = {
  normal: { points: 1, cells: 1 },
  fast: { points: 2, cells: 1 },
  slow: { points: 1, cells: 1 },
  long: { points: 5, cells: 3 },
} as const;

/** One appears with every third normal food eaten, and stays for so many steps. */
export const SPECIAL = { kinds: ["fast", "slow", "long"], every: 3, steps: 50 } as const;

/** What fast and slow food do, and for how many steps. */
export const EFFECTS = {
  fast: { steps: 80, stepPercent: 70, pointFactor: 2 },
  slow: { steps: 50, stepPercent: 150, pointFactor: 1 },
} as const;
