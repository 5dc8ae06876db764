import { clamp } from "@/core/geometry.ts";
import { FIELD } from "../field.ts";
import { sine, UNIT } from "./angles.ts";
import { fire, moveFlyer } from "./flight.ts";
import { scoreBoss } from "./scoring.ts";
import type { BossPhase } from "./stages.ts";
import {
  type ArcadeEvent,
  type ArcadeState,
  type Boss,
  type EventSink,
  scaledForLoop,
  stageOf,
} from "./state.ts";
import { HIT_STOP, LOOP, TIMING } from "./tuning.ts";

/** How far its box reaches from its centre. */
export const BOSS_REACH = { x: 70, y: 90 } as const;

const POST = { x: 1040, y: 538 };
/** In whole pixels a tick. */
const TOP_SPEED = 3;

export function phaseOf(state: ArcadeState, boss: Boss): BossPhase {
  return stageOf(state).boss.phases[boss.phase];
}

/** The health that the boss begins a phase with. */
export function fullHealth(state: ArcadeState, phase: number): number {
  return scaledForLoop(state, stageOf(state).boss.phases[phase].health, LOOP.health);
}

export function createBoss(state: ArcadeState): Boss {
  const entry = { x: FIELD.width + BOSS_REACH.x, y: POST.y, dx: 0, dy: 0, age: 0 };
  const health = fullHealth(state, 0);
  return { ...entry, phase: 0, health, phaseAge: -TIMING.telegraph, flawless: true };
}

export function isLeaving(state: ArcadeState, { age }: Boss): boolean {
  return age >= (stageOf(state).boss.leavesAt ?? Infinity);
}

export function moveBoss(state: ArcadeState, boss: Boss, events: ArcadeEvent[]): void {
  if (isLeaving(state, boss)) {
    boss.dx = TOP_SPEED * UNIT;
    boss.dy = 0;
    return moveFlyer(boss);
  }
  const { sway, patterns } = phaseOf(state, boss);
  const row = POST.y + (sine(Math.floor(Math.max(0, boss.phaseAge) / 3)) * sway / UNIT | 0);
  boss.dx = clamp(POST.x - boss.x, -TOP_SPEED, TOP_SPEED) * UNIT;
  boss.dy = clamp((row - boss.y) * UNIT / 8, -TOP_SPEED * UNIT, TOP_SPEED * UNIT);
  moveFlyer(boss);
  for (const pattern of patterns) fire(state, boss, pattern, boss.phaseAge, events);
  boss.phaseAge += 1;
}

export function damageBoss(boss: Boss, damage: number): void {
  if (boss.phaseAge >= 0) boss.health -= damage;
}

/** At 0 health its shells vanish, and it telegraphs its next phase. Returns false once it has none. */
export function bossSurvives(state: ArcadeState, boss: Boss, events: EventSink): boolean {
  if (boss.health > 0) return true;
  state.enemyShells = [];
  state.hitStop = HIT_STOP.bossPhase;
  if (boss.phase + 1 === stageOf(state).boss.phases.length) {
    events.push({ type: "bossDown", at: { x: boss.x, y: boss.y }, ...scoreBoss(state, boss) });
    return false;
  }
  boss.phase += 1;
  boss.health = fullHealth(state, boss.phase);
  boss.phaseAge = -TIMING.telegraph;
  events.push({ type: "bossPhase" });
  return true;
}
