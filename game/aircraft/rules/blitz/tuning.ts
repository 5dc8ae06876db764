import { type Gun, SCORING, type Tables } from "../arcade/tuning.ts";
import { FIELD, TICKS_PER_SECOND } from "../field.ts";

// Lengths are in field pixels and times in ticks. Speeds are in hundredths of a pixel a tick.

export const RUN_TICKS = 180 * TICKS_PER_SECOND;
export const COUNTDOWN_SECONDS = 10;
/** The mid-boss leaves at this age. */
export const MID_BOSS_TICKS = 22 * TICKS_PER_SECOND;
export const SAFE_TICKS = 180;

/** A kill this near the ship, along both axes, pays double, as does a formation that it finishes. */
export const CLOSE_REACH = 450;

/** Each is times the multiplier. */
export const POINTS = { formationMember: 50, cell: 100, unusedBomb: 5000 } as const;

export const CELL = {
  speed: 300,
  /** From this near, it flies to the ship. */
  pullReach: 150,
  collectReach: 40,
} as const;

export interface PowerLevel {
  name: string;
  gun: Gun;
  /** How many cells lead on to the next level. The top one has 0. */
  cells: number;
}

function gun(ticks: number, angles: number[], middle: number, side: number, pierces = false): Gun {
  return { ticks, angles, damage: { middle, side }, pierces };
}

export const POWER_LEVELS: PowerLevel[] = [
  { name: "Pea-shooter", cells: 2, gun: gun(12, [0], 2, 0) },
  { name: "Triple shot", cells: 6, gun: gun(12, [-3, 0, 3], 2, 1) },
  { name: "Rapid fire", cells: 10, gun: gun(9, [-3, 0, 3], 2, 2) },
  { name: "Wide shot", cells: 14, gun: gun(9, [-7, -3, 0, 3, 7], 3, 2) },
  { name: "Piercer", cells: 18, gun: gun(9, [-7, -3, 0, 3, 7], 3, 2, true) },
  { name: "Storm", cells: 24, gun: gun(8, [-12, -7, -3, 0, 3, 7, 12], 4, 2, true) },
  { name: "Overkill", cells: 0, gun: gun(8, [-19, -12, -7, -3, 0, 3, 7, 12, 19], 5, 3, true) },
];

// deno-fmt-ignore
export const BLITZ_TABLES: Tables = {
  stages: [
    {
      name: "Outer Patrol",
      pace: 110,
      boss: { name: "The Herald", leavesAt: MID_BOSS_TICKS, phases: [
        { name: "Fanfare", health: 280, sway: 140, patterns: ["wideFan"] },
        { name: "Alarm", health: 300, sway: 220, patterns: ["ring", "lance"] },
      ] },
    },
    {
      name: "The Armada",
      pace: 110,
      boss: { name: "The Warlord", phases: [
        { name: "Salvo", health: 650, sway: 260, patterns: ["wideFan", "lance"] },
        { name: "Cyclone", health: 650, sway: 240, patterns: ["spiral", "potshot"] },
        { name: "Last Stand", health: 700, sway: 280, patterns: ["ring", "trident"] },
      ] },
    },
  ],
  scoring: { ...SCORING, killsPerMultiplier: 25, topMultiplier: 16, boss: 20_000, noHit: 20_000 },
  // Or the big guns would destroy everything before it was seen.
  exposedX: FIELD.width - 100,
};
