import { clamp } from "@/core/geometry.ts";
import { FIELD, type Point, retain, touches, within } from "../field.ts";
import { BOSS_REACH, damageBoss } from "./boss.ts";
import { ENEMIES } from "./enemy_kinds.ts";
import { createFlyer, inField, inFieldAt, moveFlyer, stride } from "./flight.ts";
import { award, breakChain, scoreGraze } from "./scoring.ts";
import {
  type ArcadeEvent,
  type ArcadeState,
  type EventSink,
  type Shell,
  type Ship,
  tablesOf,
} from "./state.ts";
import {
  BOMB,
  ENEMY_SHELL_REACH,
  GUN,
  type Gun,
  HIT_STOP,
  type PickupKind,
  SCORING,
  SHIP,
} from "./tuning.ts";

/** Where the ship's centre may be. */
export const AIRSPACE = {
  min: { x: SHIP.margin, y: FIELD.top + SHIP.margin },
  max: { x: FIELD.width - SHIP.margin, y: FIELD.height - SHIP.margin },
} as const;

const WIDEST_REACH = Math.max(...Object.values(ENEMIES).map(({ reach }) => reach)) + GUN.reach;

const UPGRADES: Record<PickupKind, (ship: Ship) => void> = {
  spread: (ship) => ship.spread = Math.min(GUN.angles.length - 1, ship.spread + 1),
  rapid: (ship) => ship.rapid = Math.min(GUN.ticks.length - 1, ship.rapid + 1),
  pierce: (ship) => ship.pierce = true,
  shield: (ship) => ship.shield = true,
  bomb: (ship) => ship.bombs = Math.min(SHIP.mostBombs, ship.bombs + 1),
};

/** Flies toward `target` at a capped speed. */
export function steer(ship: Point, target: Point): void {
  const dx = clamp(target.x, AIRSPACE.min.x, AIRSPACE.max.x) - ship.x;
  const dy = clamp(target.y, AIRSPACE.min.y, AIRSPACE.max.y) - ship.y;
  // Within 8% of the true distance, with no square root.
  const [long, short] = [
    Math.max(Math.abs(dx), Math.abs(dy)),
    Math.min(Math.abs(dx), Math.abs(dy)),
  ];
  const distance = Math.max(SHIP.topSpeed, long + (short * 2 / 5 | 0));
  ship.x += Math.round(dx * SHIP.topSpeed / distance);
  ship.y += Math.round(dy * SHIP.topSpeed / distance);
}

/** The gun that the ship's pickups add up to. */
export function gunOf({ rapid, spread, pierce }: Ship): Gun {
  return {
    ticks: GUN.ticks[rapid],
    angles: GUN.angles[spread],
    damage: GUN.damage,
    pierces: pierce,
  };
}

export function shoot(state: ArcadeState, gun: Gun, pressed: boolean, events: ArcadeEvent[]): void {
  const { ship } = state;
  if (ship.reloadIn > 0) ship.reloadIn -= 1;
  if (!pressed || ship.reloadIn > 0) return;
  ship.reloadIn = gun.ticks;
  for (const angle of gun.angles) {
    const { x, y, dx, dy, age } = createFlyer(
      { x: ship.x + SHIP.margin, y: ship.y },
      angle,
      GUN.speed,
    );
    const damage = angle === 0 ? gun.damage.middle : gun.damage.side;
    state.shells.push({ x, y, dx, dy, age, damage, pierced: gun.pierces ? [] : null });
    state.accuracy.fired += 1;
  }
  events.push({ type: "shot" });
}

/** A fresh press wipes out the enemy's shells, hurts everything, and buys a moment of safety. */
export function bomb(state: ArcadeState, pressed: boolean, events: ArcadeEvent[]): void {
  const { ship, boss } = state;
  const drops = pressed && !ship.bombHeld && ship.bombs > 0;
  ship.bombHeld = pressed;
  if (!drops) return;
  ship.bombs -= 1;
  ship.safeFor = Math.max(ship.safeFor, BOMB.safeTicks);
  state.enemyShells = [];
  for (const enemy of state.enemies) enemy.health -= BOMB.damage;
  if (boss) damageBoss(boss, BOMB.damage);
  events.push({ type: "bomb" });
}

// There are hundreds of shells, so their loops move them in place and pass numbers on. A function
// that is given flyers of every kind reads their fields several times more slowly.

export function moveShells(state: ArcadeState, events: ArcadeEvent[]): void {
  const { exposedX } = tablesOf(state);
  retain(state.shells, (shell) => {
    shell.x += stride(shell.dx, shell.age);
    shell.y += stride(shell.dy, shell.age++);
    return inFieldAt(shell.x, shell.y, 0) && !spent(state, shell, exposedX, events);
  });
}

/** Lets `shell` hit what it touches. A piercing one is stopped only by the boss. */
function spent(state: ArcadeState, shell: Shell, exposedX: number, events: ArcadeEvent[]): boolean {
  const { x, y } = shell;
  for (const enemy of state.enemies) {
    // The busiest loop of all: most pairs are ruled out before the kind is looked up.
    if (!within(enemy.x - x, enemy.y - y, WIDEST_REACH) || enemy.x >= exposedX) continue;
    const { reach, armoured } = ENEMIES[enemy.kind];
    if (!within(enemy.x - x, enemy.y - y, reach + GUN.reach)) continue;
    if (enemy.health <= 0 || shell.pierced?.includes(enemy.id)) continue;
    const glancing = armoured === true && !shell.pierced;
    enemy.health -= glancing ? Math.floor(shell.damage / GUN.damage.middle) : shell.damage;
    events.push(countHit(state, shell, enemy.id, glancing));
    if (!shell.pierced) return true;
    shell.pierced.push(enemy.id);
  }
  const { boss } = state;
  if (
    !boss || !within(boss.x - x, boss.y - y, BOSS_REACH.x + GUN.reach, BOSS_REACH.y + GUN.reach)
  ) {
    return false;
  }
  damageBoss(boss, shell.damage);
  events.push(countHit(state, shell, "boss", boss.phaseAge < 0));
  return true;
}

function countHit(
  state: ArcadeState,
  shell: Shell,
  target: number | "boss",
  glancing: boolean,
): ArcadeEvent {
  if (!shell.pierced?.length) state.accuracy.hit += 1;
  return { type: "hit", at: { x: shell.x, y: shell.y }, target, glancing };
}

export function collectPickups(state: ArcadeState, events: ArcadeEvent[]): void {
  retain(state.pickups, (pickup) => {
    moveFlyer(pickup);
    if (!touches(pickup, state.ship, SHIP.pickupReach)) return inField(pickup, SHIP.pickupReach);
    UPGRADES[pickup.kind](state.ship);
    award(state, SCORING.pickup);
    events.push({ type: "pickup", kind: pickup.kind });
    return false;
  });
}

/** Moves the enemy's shells, and scores the ship's grazes. Returns whether anything hit it. */
export function moveThreats(state: ArcadeState, events: EventSink): boolean {
  const { ship, boss } = state;
  const exposed = ship.safeFor === 0;
  let struck = false;
  retain(state.enemyShells, (shell) => {
    shell.x += stride(shell.dx, shell.age);
    shell.y += stride(shell.dy, shell.age++);
    if (exposed && within(shell.x - ship.x, shell.y - ship.y, SHIP.grazeReach)) {
      struck ||= touches(shell, ship, SHIP.hitReach + ENEMY_SHELL_REACH);
      if (!shell.grazed) {
        events.push({ type: "graze", at: { x: shell.x, y: shell.y }, points: scoreGraze(state) });
      }
      shell.grazed = true;
    }
    return inFieldAt(shell.x, shell.y, ENEMY_SHELL_REACH);
  });
  if (!exposed) {
    ship.safeFor -= 1;
    return false;
  }
  const rammed =
    state.enemies.some((enemy) =>
      touches(enemy, ship, ENEMIES[enemy.kind].reach + SHIP.hitReach)
    ) ||
    (boss !== null && touches(boss, ship, BOSS_REACH.x, BOSS_REACH.y));
  return struck || rammed;
}

/** A shield takes the blow. Otherwise it costs a life, the chain, and a step of spread and pierce. */
export function takeHit(state: ArcadeState, events: ArcadeEvent[]): void {
  const { ship } = state;
  ship.safeFor = SHIP.safeTicks;
  state.hitStop = HIT_STOP.shipHit;
  if (state.boss) state.boss.flawless = false;
  if (ship.shield) {
    ship.shield = false;
    events.push({ type: "shieldLost" });
    return;
  }
  ship.lives -= 1;
  ship.spread = Math.max(0, ship.spread - 1);
  ship.pierce = false;
  ship.bombs = Math.max(ship.bombs, SHIP.bombs);
  breakChain(state);
  if (ship.lives === 0) state.outcome = "lost";
  events.push({ type: ship.lives === 0 ? "defeat" : "shipHit" });
}
