import { expectMove, type Mode } from "@/core/mode.ts";
import { fight, MOVE_FIELDS } from "../arcade/fight.ts";
import { startAt } from "../arcade/rules.ts";
import { award, keepChain } from "../arcade/scoring.ts";
import { moveThreats } from "../arcade/ship.ts";
import { type ArcadeEvent, stageOf } from "../arcade/state.ts";
import { TICK_MS, touches } from "../field.ts";
import { countKill, forgetFormations, sendFormations } from "./formations.ts";
import { collectCells, takeHit } from "./power.ts";
import { advanceSchedule, runClock, settleBoss } from "./schedule.ts";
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
    const fought: ArcadeEvent[] = [];
    fight(state, POWER_LEVELS[state.blitz.power].gun, move, fought);
    for (const event of fought) {
      events.push(event);
      reward(state, event, events);
    }
    forgetFormations(state);
    if (state.boss) settleBoss(state, state.boss, events);
    collectCells(state, events);
    if (moveThreats(state, events)) takeHit(state, events);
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
    if (state.outcome) return `${name} ${state.outcome === "won" ? "is down" : "got away"}`;
    return `Wave ${state.blitz.wave + 1}, ${WAVES[state.blitz.wave].name}`;
  },
};

/** Adds what Blitz gives for an event, beyond what Arcade does. */
function reward(state: BlitzState, event: ArcadeEvent, events: BlitzEvent[]): void {
  if (event.type === "hit" && event.target === "boss") keepChain(state);
  if (event.type !== "kill") return;
  const { enemy, points } = event;
  const close = touches(enemy, state.ship, CLOSE_REACH);
  if (close) {
    events.push({
      type: "closeKill",
      at: { x: enemy.x, y: enemy.y },
      points: award(state, points),
    });
  }
  countKill(state, enemy, close, events);
}
