import type { Outcome } from "@/core/mode.ts";
import type { Random } from "@/core/random.ts";
import type { Blitz } from "../blitz/state.ts";
import { BLITZ_TABLES } from "../blitz/tuning.ts";
import type { Point } from "../field.ts";
import type { EnemyKind } from "./enemy_kinds.ts";
import type { Course } from "./routes.ts";
import { type Stage, STAGES } from "./stages.ts";
import { ARCADE_TABLES, type PickupKind, type Tables } from "./tuning.ts";

// Positions are centres, in whole pixels. `dx` and `dy` are speeds in `UNIT`s of a pixel a tick.

export interface Flyer extends Point {
  dx: number;
  dy: number;
  age: number;
}

export interface Shell extends Flyer {
  damage: number;
  /** Null unless it pierces: then the ids of those it has passed through. */
  pierced: number[] | null;
}

/** `patternOf` tells which attack fired it. */
export interface EnemyShell extends Flyer {
  grazed: boolean;
}

/** What is known of an enemy before it enters. */
export interface Entrant {
  kind: EnemyKind;
  y: number;
  /** In Blitz, the id of the formation that it flies in. */
  formation?: number;
  /** It flies this instead of its kind's own way. */
  course?: Course;
  /** Where it is not its kind's own. */
  health?: number;
}

export interface Enemy extends Flyer, Entrant {
  id: number;
  health: number;
}

export interface Pickup extends Flyer {
  kind: PickupKind;
}

export interface Boss extends Flyer {
  /** An index into its stage's phases. */
  phase: number;
  /** Of this phase. */
  health: number;
  /** Negative while it telegraphs the phase, when it neither fires nor takes damage. */
  phaseAge: number;
  /** The ship has not been hit in this fight. */
  flawless: boolean;
}

export interface Ship extends Point {
  lives: number;
  bombs: number;
  spread: number;
  rapid: number;
  pierce: boolean;
  shield: boolean;
  /** Ticks in which nothing can hurt it. */
  safeFor: number;
  reloadIn: number;
  bombHeld: boolean;
}

export interface ArcadeState {
  /** Draws waves and pickups only, so a seed means the same stages however they are played. */
  random: Random;
  /** From 1, and on past 5 when the stages loop. */
  stage: number;
  /** Clearing this stage wins the run. Null if it loops for ever. */
  lastStage: number | null;
  act: "waves" | "warning" | "boss" | "cleared";
  /** Ticks since the act began. */
  actAge: number;
  /** Ticks for which everything holds still. */
  hitStop: number;
  ship: Ship;
  shells: Shell[];
  enemies: Enemy[];
  /** Members of a wave that have yet to enter. */
  waiting: (Entrant & { at: number })[];
  enemyShells: EnemyShell[];
  pickups: Pickup[];
  /** What the next carriers hold. */
  gifts: PickupKind[];
  boss: Boss | null;
  nextId: number;
  score: number;
  chain: { kills: number; ticksLeft: number; best: number };
  /** Shells fired, and how many of them hit something. */
  accuracy: { fired: number; hit: number };
  outcome: Outcome | null;
  /** Only a Blitz run has it. */
  blitz?: Blitz;
}

export type ArcadeEvent =
  | { type: "shot" | "bomb" | "stageBegan" | "warning" | "bossArrived" | "defeat" | "victory" }
  | { type: "shieldLost" | "shipHit" | "bossPhase" | "volley" }
  | { type: "hit"; at: Point; target: number | "boss"; glancing: boolean }
  | { type: "kill"; enemy: Enemy; points: number }
  | { type: "graze"; at: Point; points: number }
  | { type: "pickup"; kind: PickupKind }
  | { type: "bossDown"; at: Point; points: number; noHitBonus: number };

/** Where Arcade's events go. Blitz's list holds more kinds besides. */
export type EventSink = { push(event: ArcadeEvent): void };

export function tablesOf({ blitz }: ArcadeState): Tables {
  return blitz ? BLITZ_TABLES : ARCADE_TABLES;
}

export function stageOf(state: ArcadeState): Stage {
  const { stages } = tablesOf(state);
  return stages[(state.stage - 1) % stages.length];
}

/** `value`, raised by `percent` for each time that the stages have looped. */
export function scaledForLoop({ stage }: ArcadeState, value: number, percent: number): number {
  const loops = Math.floor((stage - 1) / STAGES.length);
  return Math.floor(value * (100 + percent * loops) / 100);
}
