import { expectMove, type Mode, type Move, type Options } from "@/core/mode.ts";
import { type Seed, seedRandom } from "@/core/random.ts";
import { TICK_MS } from "../field.ts";
import { bossSurvives, createBoss } from "./boss.ts";
import { sendWaves } from "./enemies.ts";
import { fight, MOVE_FIELDS } from "./fight.ts";
import { collectPickups, gunOf, moveThreats, takeHit } from "./ship.ts";
import { STAGES, WAVES_END_SECOND } from "./stages.ts";
import { type ArcadeEvent, type ArcadeState, stageOf } from "./state.ts";
import { SHIP, TIMING } from "./tuning.ts";

export type ArcadeMode = Mode<ArcadeState, ArcadeEvent>;

export const ARCADE_MODES = {
  arcade: { ...arcadeMode(() => [1, null]), ranked: () => true },
  daily: { ...arcadeMode(() => [1, STAGES.length]), ranked: () => true },
  practice: arcadeMode(({ stage = 1 }) => [Number(stage), Number(stage)]),
};

function arcadeMode(
  stagesOf: (options: Options) => [first: number, last: number | null],
): ArcadeMode {
  return {
    start(seed, options) {
      return startAt(seed, ...stagesOf(options));
    },

    step(state, move) {
      expectMove(move, MOVE_FIELDS);
      const events: ArcadeEvent[] = [];
      if (state.hitStop > 0) state.hitStop -= 1;
      else tick(state, move, events);
      return events;
    },

    stepMs: () => TICK_MS,
    outcome: (state) => state.outcome,
    score: (state) => state.score,

    summary(state) {
      const { name, boss } = stageOf(state);
      if (state.outcome === "won") return `Stage ${state.stage} cleared: ${boss.name} is down`;
      return `Stage ${state.stage}, ${state.boss ? `against ${boss.name}` : name}`;
    },
  };
}

export function startAt(seed: Seed, stage: number, lastStage: number | null): ArcadeState {
  // A later stage starts with the weapons that a run would have found by then.
  const power = Math.min(2, Math.ceil((stage - 1) / 2));
  const { start, lives, bombs } = SHIP;
  const kit = { spread: power, rapid: power, pierce: false, shield: false };
  return {
    random: seedRandom(seed),
    stage,
    lastStage,
    act: "waves",
    actAge: 0,
    hitStop: 0,
    ship: { ...start, lives, bombs, ...kit, safeFor: 0, reloadIn: 0, bombHeld: false },
    shells: [],
    enemies: [],
    waiting: [],
    enemyShells: [],
    pickups: [],
    gifts: [],
    boss: null,
    nextId: 0,
    score: 0,
    chain: { kills: 0, ticksLeft: 0, best: 0 },
    accuracy: { fired: 0, hit: 0 },
    outcome: null,
  };
}

function tick(state: ArcadeState, move: Move, events: ArcadeEvent[]): void {
  advanceStage(state, events);
  fight(state, gunOf(state.ship), move, events);
  if (state.boss && !bossSurvives(state, state.boss, events)) {
    state.boss = null;
    state.ship.safeFor = TIMING.cleared;
    begin(state, "cleared");
  }
  collectPickups(state, events);
  if (moveThreats(state, events)) takeHit(state, events);
}

/** A stage is its waves, a warning, the boss, and a breather. */
function advanceStage(state: ArcadeState, events: ArcadeEvent[]): void {
  const { act } = state;
  const age = ++state.actAge;
  if (act === "waves") {
    if (age === 1) events.push({ type: "stageBegan" });
    sendWaves(state);
    if (age * TICK_MS < WAVES_END_SECOND * 1000) return;
    begin(state, "warning");
    events.push({ type: "warning" });
  } else if (act === "warning" && age === TIMING.warning) {
    begin(state, "boss");
    state.boss = createBoss(state);
    events.push({ type: "bossArrived" });
  } else if (act === "cleared" && age === TIMING.cleared - 1) {
    if (state.stage === state.lastStage) {
      state.outcome = "won";
      events.push({ type: "victory" });
    } else {
      state.stage += 1;
      begin(state, "waves");
    }
  }
}

export function begin(state: ArcadeState, act: ArcadeState["act"]): void {
  state.act = act;
  state.actAge = 0;
}
