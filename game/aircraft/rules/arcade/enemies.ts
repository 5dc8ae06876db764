import { clamp } from "@/core/geometry.ts";
import { randomInt } from "@/core/random.ts";
import { FIELD, type Point, retain, TICKS_PER_SECOND } from "../field.ts";
import { LEFT, UNIT } from "./angles.ts";
import { ENEMIES, type EnemyInfo } from "./enemy_kinds.ts";
import { createFlyer, fire, moveFlyer, swaySpeed } from "./flight.ts";
import { followCourse } from "./routes.ts";
import { scoreKill } from "./scoring.ts";
import { FORMATIONS, STAGES, type Wave } from "./stages.ts";
import {
  type ArcadeEvent,
  type ArcadeState,
  type Enemy,
  type Entrant,
  scaledForLoop,
} from "./state.ts";
import { HIT_STOP, LOOP, PICKUP_KINDS, PICKUP_SPEED } from "./tuning.ts";

const ENTRY_X = FIELD.width + 40;
export const ROWS = { top: FIELD.top + 70, bottom: FIELD.height - 70 };
/** Nothing fires from beside or behind the ship, where it could not be seen coming. */
const FIRING_LEAD = 140;
const SPLIT_OFFSETS = [-60, 0, 60];
const HEAVY_HEALTH = 12;

/** Lines up the waves that are due, and lets in those whose turn has come. */
export function sendWaves(state: ArcadeState): void {
  for (const wave of STAGES[(state.stage - 1) % STAGES.length].waves) {
    if (wave[0] * TICKS_PER_SECOND === state.actAge) lineUp(state, wave);
  }
  admit(state, state.actAge);
}

export function admit(state: ArcadeState, now: number): void {
  retain(state.waiting, (entrant) => {
    if (entrant.at <= now) spawn(state, entrant, ENTRY_X);
    return entrant.at > now;
  });
}

function lineUp(state: ArcadeState, [, count, kind, formation]: Wave): void {
  const { ticks, rise, mirrored } = FORMATIONS[formation];
  const flip = randomInt(state.random, 0, 1) * 2 - 1;
  const members = Array.from({ length: count }, (_, index) => {
    const rank = mirrored ? Math.ceil(index / 2) : index;
    const side = mirrored && index % 2 === 1 ? -flip : flip;
    return { offset: side * rank * rise, at: state.actAge + rank * ticks };
  });
  const offsets = members.map(({ offset }) => offset);
  const [swing = 0] = ENEMIES[kind].sway ?? [];
  const highest = ROWS.top + swing - Math.min(...offsets);
  const lowest = ROWS.bottom - swing - Math.max(...offsets);
  const anchor = randomInt(state.random, Math.min(highest, lowest), Math.max(highest, lowest));
  for (const { offset, at } of members) state.waiting.push({ kind, y: anchor + offset, at });
  if (ENEMIES[kind].dropsPickup) state.gifts.push(PICKUP_KINDS[pickGift(state)]);
}

/** The first two are spread or rapid, so that every run gets going alike. */
function pickGift({ random, stage, actAge }: ArcadeState): number {
  const early = stage === 1 && actAge < 40 * TICKS_PER_SECOND;
  return randomInt(random, 0, early ? 1 : PICKUP_KINDS.length - 1);
}

function spawn(state: ArcadeState, entrant: Entrant, x: number): void {
  const { kind, y, formation, course } = entrant;
  const health = scaledForLoop(state, entrant.health ?? ENEMIES[kind].health, LOOP.health);
  const row = clamp(y, ROWS.top, ROWS.bottom);
  const enemy = { x, y: row, dx: 0, dy: 0, age: 0, id: state.nextId++, kind, health };
  state.enemies.push(formation === undefined ? enemy : { ...enemy, formation, course });
}

export function moveEnemies(state: ArcadeState, events: ArcadeEvent[]): void {
  retain(state.enemies, (enemy) => {
    const info = ENEMIES[enemy.kind];
    if (enemy.course) followCourse(enemy, enemy.course);
    else flyOwnWay(enemy, info, state.ship);
    moveFlyer(enemy);
    if (info.fires && enemy.x > state.ship.x + FIRING_LEAD) {
      fire(state, enemy, info.fires, enemy.age, events);
    }
    return enemy.x > -info.reach && enemy.x <= ENTRY_X;
  });
}

/** Every kind flies by the same few rules, with its own numbers. */
function flyOwnWay(enemy: Enemy, { speed, sway, homing, hovers }: EnemyInfo, ship: Point): void {
  const hovering = hovers && enemy.age >= hovers[0] && enemy.age < hovers[1];
  enemy.dx = hovering ? 0 : -speed * UNIT / 100 | 0;
  if (sway) enemy.dy = swaySpeed(enemy.age, sway[0], sway[1]);
  if (homing && enemy.x > ship.x + FIRING_LEAD) {
    enemy.dy = clamp((ship.y - enemy.y) * 8, -homing, homing) * UNIT / 100 | 0;
  }
}

/** Removes the enemies that have no health left, with all that follows from each. */
export function removeDeadEnemies(state: ArcadeState, events: ArcadeEvent[]): void {
  const dead: Enemy[] = [];
  retain(state.enemies, (enemy) => enemy.health > 0 || !dead.push(enemy));
  for (const enemy of dead) {
    const { points, health, bursts, splits, dropsPickup } = ENEMIES[enemy.kind];
    events.push({ type: "kill", enemy, points: scoreKill(state, points) });
    if (health >= HEAVY_HEALTH) state.hitStop = Math.max(state.hitStop, HIT_STOP.heavyKill);
    if (bursts) fire(state, enemy, bursts, 0, events);
    if (splits) {
      for (const offset of SPLIT_OFFSETS) {
        spawn(state, { kind: splits, y: enemy.y + offset }, enemy.x);
      }
    }
    const gift = dropsPickup && state.gifts.pop();
    if (gift) state.pickups.push({ ...createFlyer(enemy, LEFT, PICKUP_SPEED), kind: gift });
  }
}
