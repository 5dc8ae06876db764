// Lengths are in field pixels, speeds in pixels a tick, and times in ticks.

export const AIRCRAFT = { width: 50, height: 50, startY: 500 } as const;

export const GUN = { clickTicks: 10, holdTicks: 25 } as const;

export const SHELL = { width: 10, height: 10, startX: 25, goneX: 1198, speed: 2 } as const;

export const MONSTER = { width: 70, height: 87, startX: 1130, minY: 75, maxY: 909 } as const;

export const LEVELS = {
  1: { goal: 10, spawnTicks: 70, monsterSpeed: 1 },
  2: { goal: 50, spawnTicks: 50, monsterSpeed: 2 },
} as const;

export const BOSS = {
  x: 1088,
  y: 430,
  width: 112,
  height: 140,
  health: 50,
  firstSkillTicks: 50,
  longestPause: 200,
  pauseShrink: 5,
  shortestPause: 60,
  /** How long monsters, and so points, keep coming once the boss is there. */
  escortTicks: 9000,
} as const;

export const BOSS_SHELL = { width: 10, height: 10, startX: 1100, speed: 3 } as const;

/** Skill 1. Slopes are in 22nds. */
export const FAN = {
  y: 495,
  slopeUnit: 22,
  slopes: [-9, -8, -6, -4, -2, 0, 2, 4, 6, 8, 9],
} as const;

/** Skill 2. */
export const WALL = { shells: 10, minY: 75, maxY: 974 } as const;
