import type { Random } from "@/core/random.ts";
import type { ArcadeEvent, ArcadeState, Flyer } from "../arcade/state.ts";
import type { Point } from "../field.ts";

/**
 * Arcade's fields keep their meaning, so `stageOf`, `multiplier` and the boss's functions all work.
 * Stage 1 ends with the mid-boss and stage 2 with the boss. Enemies keep coming in every act, and
 * stage 2's "cleared" is the gold rush, which lasts until time is up. The ship's lives, shield,
 * spread, rapid and pierce are unused, and there are no pickups and no hit-stop.
 */
export interface BlitzState extends ArcadeState {
  blitz: Blitz;
}

export interface Blitz {
  /** Counts down from `RUN_TICKS`. The run ends at 0, and is won if the boss is down by then. */
  ticksLeft: number;
  /** An index into `WAVES`. */
  wave: number;
  /** Ticks since the wave began. */
  waveAge: number;
  /** Draws this wave's formations, so that every wave of a seed opens alike however it is played. */
  waveRandom: Random;
  /** Which of the wave's plans are still to come before they are shuffled again. */
  deck: number[];
  /** Ticks until the next formation, at the latest. */
  nextIn: number;
  /** Those that can still be wiped out whole. An enemy's `formation` is its formation's id. */
  formations: Formation[];
  /** Power cells adrift. */
  cells: Flyer[];
  /** The gun's level: an index into `POWER_LEVELS`. */
  power: number;
  /** Cells collected toward the next level, which takes `POWER_LEVELS[power].cells`. */
  charge: number;
  /** For the end screen: formations sent and wiped out whole, and hits taken. */
  tally: { sent: number; cleared: number; hits: number };
}

export interface Formation {
  id: number;
  size: number;
  /** Members not yet shot down. */
  left: number;
}

/** A hit is Arcade's "shipHit". Blitz has no "defeat", "victory", "shieldLost" or "pickup". */
export type BlitzEvent =
  | ArcadeEvent
  /** `blitz.wave` has just begun. The last is the gold rush. */
  | { type: "waveBegan" }
  /** Follows a "kill" within `CLOSE_REACH` of the ship, and pays its points again. */
  | { type: "closeKill"; at: Point; points: number }
  /** Its last member fell `at`, and left a power cell there. */
  | { type: "formationCleared"; at: Point; size: number; points: number }
  | { type: "cellCollected"; at: Point; points: number }
  /** `blitz.power` has just changed. */
  | { type: "powerUp" | "powerDown" }
  /** The mid-boss has outlasted the player, and left the field. */
  | { type: "bossFled" }
  /** Each of the last ten seconds. */
  | { type: "countdown"; seconds: number }
  /** The end, which pays for unused bombs. */
  | { type: "timeUp"; bombBonus: number };
