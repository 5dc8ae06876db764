import { ovalPath } from "@/client/canvas/paint.ts";
import type { PatternName } from "../../rules/arcade/patterns.ts";
import { patternOf } from "../../rules/arcade/shell_pattern.ts";
import type { ArcadeState, EnemyShell } from "../../rules/arcade/state.ts";
import { ARROWHEAD, type DrawShell, enemyShell, SLAB } from "../shells.ts";

const BALL = enemyShell(ovalPath(0, 0, 11), "#ff2d55", "#ff7a45");
const NEEDLE = enemyShell("M22 0L0-7L-22 0L0 7Z", "#ffe93d", "#fff56b");
const CRESCENT = enemyShell("M-9-14A14 14 0 1 1-9 14Q3 0-9-14", "#ff4fd8", "#ff9ce6");
const STAR = enemyShell("M16 0L5-5L0-16L-5-5L-16 0L-5 5L0 16L5 5Z", "#8f7bff", "#b9a2ff");
const CROSS = enemyShell("M-4-13h8v9h9v8h-9v9h-8v-9h-9v-8h9Z", "#ff8fa8", "#f2f2f2");

/** Attacks that are dodged alike look alike, and no two kinds share a shape or a colour. */
const ATTACKS: Record<PatternName, DrawShell> = {
  potshot: BALL,
  tripleTap: BALL,
  lance: NEEDLE,
  trident: NEEDLE,
  fan: ARROWHEAD,
  wideFan: ARROWHEAD,
  broadside: ARROWHEAD,
  ring: CRESCENT,
  denseRing: CRESCENT,
  spiral: STAR,
  counterSpiral: CROSS,
  shrapnel: CROSS,
  curtain: SLAB,
};

/** A shell keeps its look, even once the boss that fired it has gone. */
const LOOKS = new WeakMap<EnemyShell, DrawShell>();

export function enemyShellLook(state: ArcadeState, shell: EnemyShell): DrawShell {
  let look = LOOKS.get(shell);
  if (!look) LOOKS.set(shell, look = ATTACKS[patternOf(state, shell)]);
  return look;
}
