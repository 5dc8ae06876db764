import { randomInt } from "@/core/random.ts";
import { admit, ROWS } from "../arcade/enemies.ts";
import { ENEMIES } from "../arcade/enemy_kinds.ts";
import { moveFlyer } from "../arcade/flight.ts";
import { followCourse, type RouteName, ROUTES } from "../arcade/routes.ts";
import { award, multiplier } from "../arcade/scoring.ts";
import type { Enemy, Entrant } from "../arcade/state.ts";
import { retain } from "../field.ts";
import { dropCell } from "./power.ts";
import { type Place, SHAPES } from "./shapes.ts";
import type { BlitzEvent, BlitzState } from "./state.ts";
import { POINTS, RUN_TICKS } from "./tuning.ts";
import { type Plan, WAVES } from "./waves.ts";

/** However fast they fall, formations come no closer together than this, in ticks. */
const LEAST_GAP = 40;

/** Lines up the next formation when it is due or the sky runs low, and lets its members in. */
export function sendFormations(state: BlitzState): void {
  const { blitz, enemies, waiting } = state;
  const { gap, fewest, plans } = WAVES[blitz.wave];
  const runningLow = enemies.length + waiting.length < fewest && gap - blitz.nextIn >= LEAST_GAP;
  const now = RUN_TICKS - blitz.ticksLeft;
  if (--blitz.nextIn <= 0 || runningLow) {
    if (blitz.deck.length === 0) blitz.deck = plans.map((_, index) => index);
    const [drawn] = blitz.deck.splice(randomInt(blitz.waveRandom, 0, blitz.deck.length - 1), 1);
    lineUp(state, plans[drawn], now);
    blitz.nextIn = gap;
  }
  admit(state, now);
}

function lineUp({ blitz, waiting }: BlitzState, plan: Plan, now: number): void {
  const [size, kind, shape, route] = plan;
  const id = blitz.tally.sent++;
  const flip = randomInt(blitz.waveRandom, 0, 1) * 2 - 1;
  const [swing = 0] = ENEMIES[kind].sway ?? [];
  const strays = route ? straysOf(route) : [-swing, swing];
  const places: Place[] = Array.from({ length: size }, (_, index) => SHAPES[shape](index, size));
  const reached = places.flatMap(({ offset, side = 1 }) =>
    strays.map((stray) => flip * (offset + side * stray))
  );
  const row = randomInt(
    blitz.waveRandom,
    ROWS.top - Math.min(...reached),
    ROWS.bottom - Math.max(...reached),
  );
  const health = Math.floor(ENEMIES[kind].health * WAVES[blitz.wave].toughness / 100);
  for (const { delay, offset, side = 1 } of places) {
    const course = route && { route, side: flip * side };
    waiting.push({ kind, y: row + flip * offset, formation: id, course, health, at: now + delay });
  }
  blitz.formations.push({ id, size, left: size });
}

/** The furthest that a route goes above and below the row that it starts on. */
function straysOf(route: RouteName): number[] {
  const flyer = { x: 0, y: 0, dx: 0, dy: 0, age: 0 };
  const course = { route, side: 1 };
  let [above, below] = [0, 0];
  for (const [ticks] of ROUTES[route].legs) {
    for (let tick = 0; tick < ticks; tick++) {
      followCourse(flyer, course);
      moveFlyer(flyer);
      above = Math.min(above, flyer.y);
      below = Math.max(below, flyer.y);
    }
  }
  return [above, below];
}

/** A formation's last member pays for them all, drops a cell, and halves the wait for the next. */
export function countKill(
  state: BlitzState,
  enemy: Enemy,
  close: boolean,
  events: BlitzEvent[],
): void {
  const { blitz } = state;
  const formation = blitz.formations.find(({ id }) => id === enemy.formation);
  if (!formation || --formation.left > 0) return;
  const { size } = formation;
  const at = { x: enemy.x, y: enemy.y };
  const points = award(state, POINTS.formationMember * size * multiplier(state) * (close ? 2 : 1));
  blitz.tally.cleared += 1;
  blitz.nextIn = Math.floor(blitz.nextIn / 2);
  dropCell(state, at);
  events.push({ type: "formationCleared", at, size, points });
}

/** Forgets the formations that are wiped out, or that a member has escaped from. */
export function forgetFormations({ blitz, enemies, waiting }: BlitzState): void {
  retain(
    blitz.formations,
    ({ id, left }) => left > 0 && left === membersIn(enemies, id) + membersIn(waiting, id),
  );
}

function membersIn(entrants: Entrant[], id: number): number {
  return entrants.reduce((count, { formation }) => count + Number(formation === id), 0);
}
