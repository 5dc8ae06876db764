import type { Bot } from "@/core/bot.ts";
import { pilot, SKILLS, stationaryShooter } from "@/game/aircraft/arcade_bot.ts";
import { ARCADE_MODES } from "@/game/aircraft/rules/arcade/rules.ts";
import type { ArcadeState } from "@/game/aircraft/rules/arcade/state.ts";
import { numberedSeed, playRun } from "@/tests/support/bot_runs.ts";
import type { Figure } from "./figure.ts";

const SEEDS = 100;

function share(
  name: string,
  createBot: () => Bot<ArcadeState>,
  counts: (end: ArcadeState) => boolean,
  goal: Figure["goal"],
): Figure {
  const ends = Array.from(
    { length: SEEDS },
    (_, seed) => playRun(ARCADE_MODES.daily, numberedSeed(seed), createBot()).progress.state,
  );
  return { name, value: 100 * ends.filter(counts).length / SEEDS, unit: "%", goal };
}

/** How far bots of each skill get in one pass through Arcade's stages. */
export async function* arcadeBots(): AsyncIterable<Figure> {
  const { weak, middling, expert } = SKILLS;
  const usually = { atLeast: 70 };
  const inMiddle = ({ stage }: ArcadeState): boolean => stage >= 2 && stage <= 4;
  yield share(
    "The weakest bot clears stage 1",
    () => pilot(weak),
    ({ stage }) => stage > 1,
    usually,
  );
  yield share("The middle bot falls in stages 2 to 4", () => pilot(middling), inMiddle, usually);
  yield share("The best bot clears stage 5", () => pilot(expert), (end) => end.outcome === "won", {
    atLeast: 1,
  });
  yield share("Sitting still passes stage 2", stationaryShooter, ({ stage }) => stage > 2, {
    atMost: 0,
  });
}
