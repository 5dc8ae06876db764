import type { Bot } from "@/core/bot.ts";
import type { Input } from "@/core/mode.ts";
import { seedRandom } from "@/core/random.ts";
import { advance, outcomeOf, startRun } from "@/core/run.ts";
import { gardener, keyOf, stepsToCells } from "@/game/snake/maze_bot.ts";
import { DOWN, LEFT, RIGHT, UP } from "@/game/snake/rules/grid.ts";
import { type Garden, layGarden } from "@/game/snake/rules/maze/garden.ts";
import { maze as rules, type MazeState } from "@/game/snake/rules/maze/rules.ts";
import { GARDENS, GATE } from "@/game/snake/rules/maze/tuning.ts";
import { numberedSeed, playRun } from "@/tests/support/bot_runs.ts";
import { type Figure, NUMBER } from "./figure.ts";

/** The rules and the bot were tuned on seeds below 10,000. */
const SEEDS = Array.from({ length: 100 }, (_, index) => numberedSeed(10_000 + index));

/** Up and down each column in turn. */
const SWEEP: Input[] = [
  [8, UP],
  ...Array<Input[]>(9).fill([[1, RIGHT], [16, DOWN], [1, RIGHT], [16, UP]]).flat(),
];
/** Round and round, just inside the walls, where hedges are rarest. */
const LAPS: Input[] = [
  [7, UP],
  ...Array<Input[]>(4).fill([[18, RIGHT], [14, DOWN], [20, LEFT], [14, UP], [2, RIGHT]]).flat(),
];

export async function* maze(): AsyncIterable<Figure> {
  const goals = SEEDS.flatMap(reachability);
  const reachable = 100 * goals.filter(Boolean).length / goals.length;
  const name = `Food and gates within reach, of ${goals.length}`;
  yield { name, value: reachable, unit: "%", goal: { atLeast: 100 } };

  const play = (bot: Bot<MazeState>) => SEEDS.map((seed) => playRun(rules, seed, bot));
  const runs = play(gardener());
  const seeing = mean(runs.map(({ progress }) => progress.state.score));
  const wins = runs.filter(({ outcome }) => outcome === "won");
  const longest = Math.max(...runs.map(({ progress }) => progress.playMs)) / 1000;
  const timed = `Longest run of a seeing bot (${wins.length} wins, mean ${NUMBER.format(seeing)})`;
  yield { name: timed, value: longest, unit: "s", goal: { atMost: 300 } };

  const shareOf = (log: Input[], seeds = SEEDS): number =>
    100 * mean(seeds.map((seed) => blindScore(seed, log))) / seeing;
  const copies = runs.flatMap(({ outcome, inputs }, own) =>
    outcome === "won" ? [shareOf(inputs, SEEDS.toSpliced(own, 1))] : []
  );
  const blind = {
    "The best winning log on other seeds": Math.max(...copies),
    "A blind sweep": shareOf(SWEEP),
    "Blind laps": shareOf(LAPS),
  };
  for (const [log, value] of Object.entries(blind)) {
    yield { name: `${log}, against the bot`, value, unit: "%", goal: { atMost: 5 } };
  }

  const walking = play(gardener({ usesPortals: false })).map(({ progress }) =>
    progress.state.score
  );
  const value = 100 * mean(walking) / seeing;
  yield { name: "The bot's score if it shuns portals", value, unit: "%", goal: { atMost: 100 } };
}

/** For each food and gate of a seed, whether the snake can get there without a portal. */
function reachability(seed: string): boolean[] {
  const [start, random] = [rules.start(seed), seedRandom(seed)];
  let previous: Garden | undefined;
  return GARDENS.flatMap(() => {
    const { garden, food } = layGarden(random, previous);
    previous = garden;
    const reached = stepsToCells({ ...start, garden }, false);
    return [...food, GATE].map((goal) => reached.has(keyOf(goal)));
  });
}

function blindScore(seed: string, log: Input[]): number {
  const progress = startRun<MazeState>(rules, seed, {});
  for (const [steps, direction] of log) {
    for (let step = 0; step < steps; step++) {
      if (outcomeOf(rules, progress)) return progress.state.score;
      advance(rules, progress, [direction]);
    }
  }
  return progress.state.score;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}
