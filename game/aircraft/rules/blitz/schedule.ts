import { randomInt } from "@/core/random.ts";
import { BOSS_REACH, bossSurvives, createBoss, isLeaving } from "../arcade/boss.ts";
import { inField } from "../arcade/flight.ts";
import { begin } from "../arcade/rules.ts";
import { award, multiplier } from "../arcade/scoring.ts";
import type { Boss } from "../arcade/state.ts";
import { TIMING } from "../arcade/tuning.ts";
import { TICKS_PER_SECOND } from "../field.ts";
import { setPower } from "./power.ts";
import type { BlitzEvent, BlitzState } from "./state.ts";
import { COUNTDOWN_SECONDS, POINTS, RUN_TICKS } from "./tuning.ts";
import { WAVES } from "./waves.ts";

/** Whether the boss is down, and the time that is left goes on its treasure. */
export function inGoldRush({ blitz }: BlitzState): boolean {
  return blitz.wave === WAVES.length - 1;
}

/** Starts whichever wave, boss or stage is due. */
export function advanceSchedule(state: BlitzState, events: BlitzEvent[]): void {
  const { blitz, act } = state;
  const { endSecond = Infinity } = WAVES[blitz.wave];
  const ticks = RUN_TICKS - blitz.ticksLeft;
  const age = ++state.actAge;
  blitz.waveAge += 1;
  if (ticks === 0) beginWave(state, 0, events);
  else if (ticks >= endSecond * TICKS_PER_SECOND) beginWave(state, blitz.wave + 1, events);
  if (act === "warning" && age === TIMING.warning) {
    begin(state, "boss");
    state.boss = createBoss(state);
    events.push({ type: "bossArrived" });
  } else if (act === "cleared" && age === TIMING.cleared && !inGoldRush(state)) {
    state.stage += 1;
    begin(state, "waves");
  }
}

function beginWave(state: BlitzState, wave: number, events: BlitzEvent[]): void {
  const { blitz, random } = state;
  const waveRandom = random.map(() => randomInt(random, 1, 2 ** 31 - 1));
  Object.assign(blitz, { wave, waveAge: 0, waveRandom, deck: [], nextIn: 0 });
  events.push({ type: "waveBegan" });
  setPower(state, blitz.power, events);
  if (!WAVES[wave].escort) return;
  begin(state, "warning");
  events.push({ type: "warning" });
}

/** Ends the fight once the boss is down or gone. */
export function settleBoss(state: BlitzState, boss: Boss, events: BlitzEvent[]): void {
  if (isLeaving(state, boss) && !inField(boss, 2 * BOSS_REACH.x)) events.push({ type: "bossFled" });
  else if (bossSurvives(state, boss, events)) return;
  state.boss = null;
  begin(state, "cleared");
  beginWave(state, state.blitz.wave + 1, events);
}

export function runClock(state: BlitzState, events: BlitzEvent[]): void {
  const ticksLeft = --state.blitz.ticksLeft;
  if (ticksLeft % TICKS_PER_SECOND !== 0) return;
  const seconds = ticksLeft / TICKS_PER_SECOND;
  if (seconds === 0) {
    state.outcome = inGoldRush(state) ? "won" : "lost";
    const bombBonus = award(state, state.ship.bombs * POINTS.unusedBomb * multiplier(state));
    events.push({ type: "timeUp", bombBonus });
  } else if (seconds <= COUNTDOWN_SECONDS) events.push({ type: "countdown", seconds });
}
