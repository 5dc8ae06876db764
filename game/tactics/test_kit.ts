import type { Bot } from "@/core/bot.ts";
import type { TestKit } from "@/core/test_kit.ts";
import { tactician } from "./bot.ts";
import { duelBot, STYLES } from "./duel_bot.ts";
import { END_PHASE } from "./rules/orders.ts";
import type { TacticsState } from "./rules/rules.ts";
import { SCENES } from "./scenes.ts";

export const kit: TestKit = {
  bots: { campaign: tactician, daily: tactician },
  versusBots: { duel: () => duelBot(STYLES.careful) },
  browser: { mode: "daily", keys: ["e"], bot: idleAfterFirstKill },
  scenes: SCENES,
};

function idleAfterFirstKill(): Bot<TacticsState> {
  const fight = tactician();
  return (state) => state.kills === 0 ? fight(state) : END_PHASE;
}
