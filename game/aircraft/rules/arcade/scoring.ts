import type { ArcadeState, Boss } from "./state.ts";
import { SCORING } from "./tuning.ts";

export function multiplier({ chain }: ArcadeState): number {
  return Math.min(SCORING.topMultiplier, 1 + Math.floor(chain.kills / SCORING.killsPerMultiplier));
}

/** Each of these adds to the score, and returns what it added. */
export function scoreKill(state: ArcadeState, points: number): number {
  const { chain } = state;
  chain.kills += 1;
  chain.best = Math.max(chain.best, chain.kills);
  chain.ticksLeft = SCORING.chainTicks;
  return award(state, points * multiplier(state));
}

export function scoreGraze(state: ArcadeState): number {
  if (state.boss && state.boss.age > SCORING.bossGrazeTicks) return 0;
  if (state.chain.kills > 0) state.chain.ticksLeft = SCORING.chainTicks;
  return award(state, SCORING.graze * (state.boss ? 1 : multiplier(state)));
}

export function scoreBoss(state: ArcadeState, boss: Boss): { points: number; noHitBonus: number } {
  const speedBonus = Math.max(0, SCORING.bossBonusTicks - boss.age);
  return {
    points: award(state, SCORING.boss * state.stage + speedBonus),
    noHitBonus: award(state, boss.flawless ? SCORING.noHit * state.stage : 0),
  };
}

export function award(state: ArcadeState, points: number): number {
  state.score += points;
  return points;
}

export function ageChain({ chain }: ArcadeState): void {
  if (chain.ticksLeft > 0 && --chain.ticksLeft === 0) chain.kills = 0;
}
