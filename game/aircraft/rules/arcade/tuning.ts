import { type Stage, STAGES } from "./stages.ts";

// Lengths are in field pixels and times in ticks. Speeds are in hundredths of a pixel a tick.

export const BUTTON_BOMB = 2;

export const SHIP = {
  start: { x: 160, y: 540 },
  /** How near its centre may come to an edge. */
  margin: 25,
  /** In whole pixels a tick. */
  topSpeed: 7,
  /** Each is how far the box reaches from the ship's centre. */
  hitReach: 4,
  grazeReach: 34,
  pickupReach: 56,
  lives: 3,
  bombs: 2,
  mostBombs: 5,
  safeTicks: 220,
} as const;

export const GUN = {
  /** By the rapid level. */
  ticks: [13, 10, 8],
  /** The shells' angles, by the spread level. */
  angles: [[0], [-5, 0, 5], [-10, -4, 0, 4, 10]],
  speed: 1500,
  reach: 8,
  /** The middle shell does the most, so aiming still matters with a full spread. */
  damage: { middle: 2, side: 1 },
} as const;

export interface Gun {
  /** From one shot to the next. */
  ticks: number;
  /** A shot has a shell for each. */
  angles: readonly number[];
  damage: { middle: number; side: number };
  pierces: boolean;
}

export const ENEMY_SHELL_REACH = 6;

export const BOMB = { damage: 40, safeTicks: 150 } as const;

export const PICKUP_KINDS = ["spread", "rapid", "pierce", "shield", "bomb"] as const;
export type PickupKind = typeof PICKUP_KINDS[number];
export const PICKUP_SPEED = 150;

/** How long the whole field holds still after a heavy blow. */
export const HIT_STOP = { shipHit: 14, bossPhase: 12, heavyKill: 3 } as const;

export const SCORING = {
  /** A kill or a graze this soon after the last keeps the chain. */
  chainTicks: 250,
  killsPerMultiplier: 10,
  topMultiplier: 8,
  graze: 10,
  pickup: 100,
  /** Each times the stage's number. */
  boss: 3000,
  noHit: 4000,
  /** The boss's speed bonus is a point for each tick left of this. */
  bossBonusTicks: 6000,
  /** After this much of a boss fight, grazing pays nothing: stalling cannot earn. */
  bossGrazeTicks: 1500,
} as const;

export const TIMING = { stageCard: 200, warning: 300, telegraph: 130, cleared: 350 } as const;

/** Each time round, in percent. */
export const LOOP = { shellSpeed: 15, health: 30 } as const;

/** The numbers that differ between Arcade and Blitz. */
export interface Tables {
  stages: Stage[];
  scoring: Record<keyof typeof SCORING, number>;
  /** Shells pass by an enemy until its centre is left of this. */
  exposedX: number;
}

export const ARCADE_TABLES: Tables = { stages: STAGES, scoring: SCORING, exposedX: Infinity };
