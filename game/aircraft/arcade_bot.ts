import { hash } from "node:crypto";
import type { Bot } from "@/core/bot.ts";
import { clamp } from "@/core/geometry.ts";
import type { Move } from "@/core/mode.ts";
import { randomInt, seedRandom } from "@/core/random.ts";
import { UNIT } from "./rules/arcade/angles.ts";
import { BOSS_REACH } from "./rules/arcade/boss.ts";
import { ENEMIES } from "./rules/arcade/enemy_kinds.ts";
import { AIRSPACE, steer } from "./rules/arcade/ship.ts";
import type { ArcadeState, Flyer } from "./rules/arcade/state.ts";
import { BUTTON_BOMB, ENEMY_SHELL_REACH, SHIP } from "./rules/arcade/tuning.ts";
import { BUTTON_FIRE, type Point, touches } from "./rules/field.ts";

export interface BotSkill {
  /** It decides this seldom, and does not notice anything newer than this. */
  reactionTicks: number;
  /** It misjudges where things are, and where it points, by up to this many pixels. */
  aimError: number;
}

export const SKILLS = {
  weak: { reactionTicks: 45, aimError: 60 },
  middling: { reactionTicks: 32, aimError: 42 },
  expert: { reactionTicks: 14, aimError: 8 },
} satisfies Record<string, BotSkill>;

const HORIZON_TICKS = 50;
const HOME_X = 220;
const HEADINGS = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];
const DODGES = [
  [0, 0],
  ...[25, 60, 130].flatMap((far) => HEADINGS.map(([x, y]) => [x * far, y * far])),
];
/** The cost of a hit that is one tick away. Staying off target costs 1 a pixel. */
const HIT_COST = 40_000;

interface Threat {
  flyer: Flyer;
  reach: number;
}

/** Lines up on a target, dodges what it sees coming, and bombs when it sees no way out. */
export function pilot({ reactionTicks, aimError }: BotSkill): Bot<ArcadeState> {
  const random = seedRandom(hash("md5", `${reactionTicks}`));
  const miss = (): number => randomInt(random, -aimError, aimError);
  let move: Move = [];
  let ticks = 0;
  return (state) => {
    if (ticks++ % reactionTicks !== 0) return move;
    const { ship } = state;
    const threats = threatsTo(state).filter(({ flyer }) => flyer.age >= reactionTicks)
      .map(({ flyer, reach }) => ({ flyer: { ...flyer, y: flyer.y + miss() }, reach }));
    const goal = goalOf(state);
    const [choice] = [goal, ...DODGES.map(([x, y]) => inside({ x: ship.x + x, y: ship.y + y }))]
      .map((to) => ({ to, danger: dangerOf(ship, to, threats, aimError) }))
      .map((option) => ({
        ...option,
        cost: option.danger + Math.abs(option.to.y - goal.y) + Math.abs(option.to.x - goal.x) / 2,
      }))
      .sort((a, b) => a.cost - b.cost);
    const trapped = choice.danger > HIT_COST / reactionTicks && ship.safeFor === 0 &&
      !ship.bombHeld;
    const { x, y } = inside({ x: choice.to.x + miss(), y: choice.to.y + miss() });
    return move = [y, BUTTON_FIRE | (trapped ? BUTTON_BOMB : 0), x];
  };
}

/** Sits where it starts, with fire held. */
export function stationaryShooter(): Bot<ArcadeState> {
  return () => [SHIP.start.y, BUTTON_FIRE, SHIP.start.x];
}

function inside({ x, y }: Point): Point {
  const { min, max } = AIRSPACE;
  return { x: clamp(x, min.x, max.x), y: clamp(y, min.y, max.y) };
}

function goalOf({ ship, pickups, enemies, boss, blitz }: ArcadeState): Point {
  const pickup = (blitz?.cells ?? pickups).find(({ x }) => x < 600);
  if (pickup) return inside(pickup);
  const ahead = enemies.filter(({ x }) => x > ship.x + 120);
  const prey = ahead.find(({ kind }) => kind === "carrier") ??
    ahead.sort((a, b) => Math.abs(a.y - ship.y) - Math.abs(b.y - ship.y))[0] ?? boss;
  return inside({ x: HOME_X, y: prey?.y ?? SHIP.start.y });
}

function threatsTo({ ship, enemyShells, enemies, boss }: ArcadeState): Threat[] {
  return [
    ...enemyShells.map((flyer) => ({ flyer, reach: ENEMY_SHELL_REACH })),
    ...enemies.map((flyer) => ({ flyer, reach: ENEMIES[flyer.kind].reach })),
    ...boss ? [{ flyer: boss, reach: BOSS_REACH.y }] : [],
  ].filter(({ flyer }) => touches(flyer, ship, 400));
}

/** Simulates the flight. Near misses count a little, since the pointer may stray. */
function dangerOf(from: Point, to: Point, threats: Threat[], aimError: number): number {
  const ship = { x: from.x, y: from.y };
  let danger = 0;
  for (let tick = 1; tick <= HORIZON_TICKS; tick++) {
    steer(ship, to);
    if (tick % 2 === 1) continue;
    for (const { flyer, reach } of threats) {
      const across = Math.abs(flyer.x + flyer.dx * tick / UNIT - ship.x);
      const gap = Math.max(across, Math.abs(flyer.y + flyer.dy * tick / UNIT - ship.y)) - reach -
        SHIP.hitReach;
      if (gap < 3) return danger + HIT_COST / tick;
      if (gap < 8 + aimError) danger += 300 / (gap + 3);
    }
  }
  return danger;
}
