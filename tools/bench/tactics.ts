import type { Bot } from "@/core/bot.ts";
import { charger, tactician } from "@/game/tactics/bot.ts";
import { CAMPAIGN } from "@/game/tactics/rules/campaign.ts";
import { enemyPhase } from "@/game/tactics/rules/enemy.ts";
import { TACTICS_MODES, type TacticsMode, type TacticsState } from "@/game/tactics/rules/rules.ts";
import { numberedSeed, playRun } from "@/tests/support/bot_runs.ts";
import { type Figure, percentile } from "./figure.ts";

const { campaign, daily } = TACTICS_MODES;

export async function* tactics(): AsyncIterable<Figure> {
  const times: number[] = [];
  const bot = tactician();
  const timingBot: Bot<TacticsState> = (state) => {
    if (state.battle === CAMPAIGN.length && state.phase === "player") {
      const copy = structuredClone(state);
      const began = performance.now();
      enemyPhase(copy);
      times.push(performance.now() - began);
    }
    return bot(state);
  };

  const rate = (name: string, mode: TacticsMode, player: Bot<TacticsState>, seeds: number) => {
    const runs = Array.from(
      { length: seeds },
      (_, seed) => playRun(mode, numberedSeed(seed), player),
    );
    const value = 100 * runs.filter(({ outcome }) => outcome === "won").length / seeds;
    return { name: `${name}, wins of ${seeds}`, value, unit: "%" };
  };
  yield {
    ...rate("Campaign, competent bot, no retries", campaign, timingBot, 100),
    goal: { atLeast: 50 },
  };
  yield { ...rate("Campaign, charging bot", campaign, charger(), 100), goal: { atMost: 0 } };
  yield { ...rate("Daily, competent bot", daily, bot, 200), goal: { atLeast: 50 } };
  for (const percent of [50, 99]) {
    const name = `The largest map's enemy phase, p${percent}`;
    yield { name, value: percentile(times, percent), unit: "ms", goal: { atMost: 5 } };
  }
}
