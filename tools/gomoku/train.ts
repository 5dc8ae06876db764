// Fits the engine's weights to games from self_play.ts, and rewrites weights.ts:
// deno run -A tools/gomoku/train.ts <games.jsonl>…
import { writeFileSync } from "node:fs";
import { seedRandom } from "@/core/random.ts";
import { numberedSeed } from "@/tests/support/bot_runs.ts";
import { readGames } from "./games.ts";
import { trainPolicy } from "./train_policy.ts";
import { trainValue } from "./train_value.ts";

const WEIGHTS_FILE = new URL("../../game/gomoku/engine/weights.ts", import.meta.url);
/** The policy has few weights and bulky samples, so it learns from the last games alone. */
const POLICY_GAMES = 12_000;

const games = [...readGames(Deno.args)];
const random = seedRandom(numberedSeed(0));
const weights = {
  ...trainValue(games, random),
  ...trainPolicy(games.slice(-POLICY_GAMES), random),
};

const fields = Object.entries(weights).map(([name, value]) => {
  const lines = `${value}`.match(/(?:[^,]+,?){1,24}/g)?.join("\n    ");
  return `  ${name}: ${Array.isArray(value) ? `[\n    ${lines}\n  ]` : value},`;
});
writeFileSync(
  WEIGHTS_FILE,
  `// Fitted by tools/gomoku/train.ts to ${games.length} games of self-play.
// evaluation.ts and policy.ts say what each list means.
// deno-fmt-ignore
export const WEIGHTS = {\n${fields.join("\n")}\n};\n`,
);
