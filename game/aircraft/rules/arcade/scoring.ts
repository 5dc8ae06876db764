import { type ArcadeState, type Boss, tablesOf } from "./state.ts";

export function multiplier(state: ArcadeState): number {
  const { topMultiplier, killsPerMultiplier } = tablesOf(state).scoring;
  return Math.min(topMultiplier, 1 + Math.floor(state.chain.kills / killsPerMultiplier));
}

/** Each of these adds to the score, and returns what it added. */
export function scoreKill(state: ArcadeState, points: number): number {
  const { chain } = state;
  chain.kills += 1;
  chain.best = Math.max(chain.best, chain.kills);
  keepChain(state);
  return award(state, points * multiplier(state));
}

export function scoreGraze(state: ArcadeState): number {
  const { scoring } = tablesOf(state);
  if (state.boss && state.boss.age > scoring.bossGrazeTicks) return 0;
  keepChain(state);
  return award(state, scoring.graze * (state.boss ? 1 : multiplier(state)));
}

export function scoreBoss(state: ArcadeState, boss: Boss): { points: number; noHitBonus: number } {
  const { scoring } = tablesOf(state);
  const speedBonus = Math.max(0, scoring.bossBonusTicks - boss.age);
  return {
    points: award(state, scoring.boss * state.stage + speedBonus),
    noHitBonus: award(state, boss.flawless ? scoring.noHit * state.stage : 0),
  };
}

export function award(state: ArcadeState, points: number): number {
  state.score += points;
  return points;
}

export function keepChain(state: ArcadeState): void {
  if (state.chain.kills > 0) state.chain.ticksLeft = tablesOf(state).scoring.chainTicks;
}

export function breakChain({ chain }: ArcadeState): void {
  chain.kills = chain.ticksLeft = 0;
}

export function ageChain({ chain }: ArcadeState): void {
  if (chain.ticksLeft > 0 && --chain.ticksLeft === 0) chain.kills = 0;
}
