// Records a golden run for each mode, and each choice of an option, that has none yet. It never
// replaces one: deno task golden [game…]
import { findGame } from "@/server/games.ts";
import { numberedSeed, playRun } from "@/tests/support/bot_runs.ts";
import {
  encodeLog,
  missingOptions,
  readGolden,
  resultOf,
  writeGolden,
} from "@/tests/support/golden.ts";
import { TESTED_MODES } from "@/tests/support/players.ts";

const games = Deno.args.map((id) => findGame(id).id);

for (const mode of TESTED_MODES) {
  const { game, id, rules } = mode;
  if (games.length > 0 && !games.includes(game)) continue;
  const runs = readGolden(game);
  for (const options of missingOptions(mode, runs.filter((run) => run.mode === id))) {
    const seed = numberedSeed(runs.length);
    const { inputs } = playRun(rules, seed, mode.createBot(), options);
    const result = resultOf(rules, seed, options, inputs);
    runs.push({ mode: id, options, seed, result, log: encodeLog(inputs) });
    writeGolden(game, runs);
    console.log(`Recorded ${game}/${id}: ${result.outcome}, score ${result.score}`);
  }
}
