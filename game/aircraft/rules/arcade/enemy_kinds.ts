import type { PatternName } from "./patterns.ts";

export type EnemyKind =
  | "drone"
  | "weaver"
  | "darter"
  | "gunner"
  | "bulwark"
  | "mine"
  | "splitter"
  | "carrier";

export interface EnemyInfo {
  health: number;
  points: number;
  /** How far its box reaches from its centre. */
  reach: number;
  /** Leftward. */
  speed: number;
  /** It swings this far up and down, once in so many ticks. */
  sway?: readonly [height: number, ticks: number];
  /** While it is ahead of the ship, it steers into its row at this speed. */
  homing?: number;
  /** It stands still from one age to another. */
  hovers?: readonly [from: number, to: number];
  fires?: PatternName;
  /** Unless they pierce, middle shells do it half damage and side shells none. */
  armoured?: boolean;
  /** What it leaves when shot down. */
  bursts?: PatternName;
  splits?: EnemyKind;
  dropsPickup?: boolean;
}

export const ENEMIES: Record<EnemyKind, EnemyInfo> = {
  /** Fodder for the chain: sweep along the row. */
  drone: { health: 2, points: 50, reach: 26, speed: 260 },
  /** Hard to line up on: spread helps, and its shots punish standing still. */
  weaver: { health: 3, points: 80, reach: 26, speed: 200, sway: [110, 256], fires: "potshot" },
  /** Rams: shoot it early, or sidestep late. */
  darter: { health: 2, points: 100, reach: 20, speed: 520, homing: 150 },
  /** Stands off and snipes: keep moving across its aim. */
  gunner: {
    health: 18,
    points: 300,
    reach: 34,
    speed: 240,
    hovers: [100, 700],
    fires: "tripleTap",
  },
  /** Shields whatever is behind it: pierce it, or go round. */
  bulwark: { health: 30, points: 600, reach: 48, speed: 100, fires: "broadside", armoured: true },
  /** Bursts when shot: do that from afar, or leave it be. */
  mine: { health: 4, points: 150, reach: 22, speed: 130, bursts: "shrapnel" },
  /** Breaks into darters: kill it before it is close. */
  splitter: { health: 12, points: 200, reach: 38, speed: 150, sway: [50, 512], splits: "darter" },
  /** Harmless and slow, with a gift. */
  carrier: { health: 6, points: 100, reach: 30, speed: 140, sway: [40, 256], dropsPickup: true },
};
