import { UNIT } from "./angles.ts";
import { phaseOf } from "./boss.ts";
import { ENEMIES } from "./enemy_kinds.ts";
import { shellSpeed } from "./flight.ts";
import { type PatternName, PATTERNS } from "./patterns.ts";
import type { ArcadeState, EnemyShell } from "./state.ts";

const ENEMY_PATTERNS = Object.values(ENEMIES).flatMap(({ fires, bursts }) => fires ?? bursts ?? []);

/**
 * The attack that fired `shell`, for its look. It is told by its speed, which differs among attacks
 * that share the field: a name on the shell would change states that are already stored.
 */
export function patternOf(state: ArcadeState, { dx, dy }: EnemyShell): PatternName {
  const miss = (name: PatternName): number =>
    Math.abs((shellSpeed(state, PATTERNS[name]) * UNIT / 100) ** 2 - dx * dx - dy * dy);
  const bossPatterns = state.boss ? phaseOf(state, state.boss).patterns : [];
  return [...bossPatterns, ...ENEMY_PATTERNS].reduce((best, name) =>
    miss(name) < miss(best) ? name : best
  );
}
