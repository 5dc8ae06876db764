import { expectMove, type Mode } from "@/core/mode.ts";
import { moveEnemies, removeDeadEnemies } from "../arcade/enemies.ts";
import { MOVE_FIELDS, startAt } from "../arcade/rules.ts";
import { ageChain, award, keepChain } from "../arcade/scoring.ts";
import { bomb, moveShells, moveThreats, shoot, steer } from "../arcade/ship.ts";
import { type ArcadeEvent, stageOf } from "../arcade/state.ts";
import { BUTTON_BOMB } from "../arcade/tuning.ts";
import { BUTTON_FIRE, type Point, TICK_MS, touches } from "../field.ts";
import { countKill, forgetFormations, sendFormations } from "./formations.ts";
import { collectCells, takeHit } from "./power.ts";
import { advanceSchedule, flyBoss, runClock, settleBoss } from "./schedule.ts";
import type { BlitzEvent, BlitzState } from "./state.ts";
import { BLITZ_TABLES, CLOSE_REACH, POWER_LEVELS, RUN_TICKS } from "./tuning.ts";
import { WAVES } from "./waves.ts";

export const blitz: Mode<BlitzState, BlitzEvent> = {
  start: (seed) => ({
    ...startAt(seed, 1, BLITZ_TABLES.stages.length),
    blitz: {
      ticksLeft: RUN_TICKS,
      wave: 0,
      waveAge: 0,
      waveRandom: [],
      deck: [],
      nextIn: 0,
      formations: [],
      cells: [],
      power: 0,
      charge: 0,
      tally: { sent: 0, cleared: 0, hits: 0 },
    },
  }),

  step(state, move) {
    expectMove(move, MOVE_FIELDS);
    const events: BlitzEvent[] = [];
    advanceSchedule(state, events);
    sendFormations(state);
    for (const event of fight(state, { x: move[2], y: move[0] }, move[1])) {
      events.push(event);
      reward(state, event, events);
    }
    forgetFormations(state);
    if (state.boss) settleBoss(state, state.boss, events);
    collectCells(state, events);
    if (moveThreats(state, events as ArcadeEvent[])) takeHit(state, events);
    // Nothing holds the field still, so that every run lasts exactly as long.
    state.hitStop = 0;
    runClock(state, events);
    return events;
  },

  stepMs: () => TICK_MS,
  outcome: (state) => state.outcome,
  score: (state) => state.score,
  ranked: () => true,

  summary(state) {
    const { name } = stageOf(state).boss;
    if (state.outcome) {
      return `Time's up: ${name} ${state.outcome === "won" ? "is down" : "got away"}`;
    }
    return `Wave ${state.blitz.wave + 1}, ${WAVES[state.blitz.wave].name}`;
  },
};

/** The part of a tick that is Arcade's. */
function fight(state: BlitzState, target: Point, buttons: number): ArcadeEvent[] {
  const events: ArcadeEvent[] = [];
  steer(state.ship, target);
  shoot(state, POWER_LEVELS[state.blitz.power].gun, (buttons & BUTTON_FIRE) !== 0, events);
  bomb(state, (buttons & BUTTON_BOMB) !== 0, events);
  moveEnemies(state, events);
  if (state.boss) flyBoss(state, state.boss, events);
  moveShells(state, events);
  ageChain(state);
  removeDeadEnemies(state, events);
  return events;
}

/** Adds what Blitz gives for an event, beyond what Arcade does. */
function reward(state: BlitzState, event: ArcadeEvent, events: BlitzEvent[]): void {
  if (event.type === "hit" && event.target === "boss") keepChain(state);
  if (event.type !== "kill") return;
  const { enemy, points } = event;
  if (touches(enemy, state.ship, CLOSE_REACH)) {
    events.push({
      type: "closeKill",
      at: { x: enemy.x, y: enemy.y },
      points: award(state, points),
    });
  }
  countKill(state, enemy, events);
}
