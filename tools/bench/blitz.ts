import type { Bot } from "@/core/bot.ts";
import { applyInputs, startRun } from "@/core/run.ts";
import { pilot, SKILLS, stationaryShooter } from "@/game/aircraft/arcade_bot.ts";
import { inField } from "@/game/aircraft/rules/arcade/flight.ts";
import { blitz as rules } from "@/game/aircraft/rules/blitz/rules.ts";
import type { BlitzState } from "@/game/aircraft/rules/blitz/state.ts";
import { TICKS_PER_SECOND } from "@/game/aircraft/rules/field.ts";
import { numberedSeed, type Played, playRun } from "@/tests/support/bot_runs.ts";
import { type Figure, NUMBER, percentile } from "./figure.ts";

/** The rules were tuned on seeds below this one. */
const FIRST_SEED = 10_000;
const SEEDS = 100;
const MINUTE = 60 * TICKS_PER_SECOND;

interface Run extends Played<BlitzState> {
  /** For each tick, the enemies and bosses whose centres are on screen. */
  onScreen: number[];
}

/** How full the sky is, and how much skill and the seed matter. */
export async function* blitz(): AsyncIterable<Figure> {
  const weak = playAll(() => pilot(SKILLS.weak));
  const expert = playAll(() => pilot(SKILLS.expert));
  const sitting = playAll(stationaryShooter);

  const opening = weak.flatMap(({ onScreen }) => onScreen.slice(0, MINUTE));
  yield {
    name: "Weak bot's first minute: median enemies on screen",
    value: percentile(opening, 50),
    unit: "",
    goal: { atLeast: 6 },
  };
  yield {
    name: "Weak bot's first minute: time with none",
    value: 100 * opening.filter((count) => count === 0).length / opening.length,
    unit: "%",
    goal: { atMost: 5 },
  };

  const skies = [...weak, ...expert, ...sitting].map(({ onScreen }) => onScreen);
  const longest = (name: string, ticks: number[], atMost: number): Figure => (
    { name, value: Math.max(...ticks) / TICKS_PER_SECOND, unit: "s", goal: { atMost } }
  );
  yield longest("Longest wait for the first enemy", skies.map((sky) => sky.findIndex(Boolean)), 2);
  yield longest("Longest empty sky, for any bot", skies.map(longestEmpty), 1);

  const best = medianScore(expert);
  for (const [name, runs, atLeast] of [["weak", weak, 3], ["sitting", sitting, 10]] as const) {
    const score = medianScore(runs);
    yield {
      name: `Expert's median ${NUMBER.format(best)} over ${name} bot's ${NUMBER.format(score)}`,
      value: best / score,
      unit: "×",
      goal: { atLeast },
    };
  }

  const copies = expert.map(({ inputs }, index) => {
    const progress = startRun(rules, numberedSeed(FIRST_SEED + SEEDS + index), {});
    applyInputs(rules, progress, inputs);
    return { progress };
  });
  yield {
    name: "Expert's log on another seed, of its own median",
    value: 100 * medianScore(copies) / best,
    unit: "%",
    goal: { atMost: 25 },
  };
}

function playAll(createBot: () => Bot<BlitzState>): Run[] {
  return Array.from({ length: SEEDS }, (_, index) => {
    const bot = createBot();
    const onScreen: number[] = [];
    const played = playRun(rules, numberedSeed(FIRST_SEED + index), (state) => {
      const { enemies, boss } = state;
      onScreen.push([...enemies, boss].filter((foe) => foe && inField(foe, 0)).length);
      return bot(state);
    });
    return { ...played, onScreen };
  });
}

function longestEmpty(onScreen: number[]): number {
  let [longest, current] = [0, 0];
  for (const count of onScreen) {
    current = count === 0 ? current + 1 : 0;
    longest = Math.max(longest, current);
  }
  return longest;
}

function medianScore(runs: Pick<Run, "progress">[]): number {
  return percentile(runs.map(({ progress }) => progress.state.score), 50);
}
