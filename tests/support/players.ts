import type { Bot } from "@/core/bot.ts";
import type { OptionInfo } from "@/core/listing.ts";
import type { Mode } from "@/core/mode.ts";
import type { CreateBot } from "@/core/test_kit.ts";
import { asMode } from "@/core/versus.ts";
import { TEST_KITS } from "./test_kits.ts";

/** A mode or a match mode, with a bot that plays it. */
export interface TestedMode {
  game: string;
  /** The mode's id, or `versus/<id>` for a match mode. */
  id: string;
  rules: Mode;
  options?: OptionInfo[];
  createBot(): Bot<unknown>;
}

/** Every mode and match mode, in the catalog's order. */
export const TESTED_MODES: TestedMode[] = TEST_KITS.flatMap(({ game, bots, versusBots }) =>
  [
    ...game.modes.map((mode) => ({ ...mode, bot: bots[mode.id] })),
    ...(game.versus ?? []).map(({ id, rules, options }) => (
      { id: `versus/${id}`, rules: asMode(rules), options, bot: versusBots?.[id] }
    )),
  ].map(({ id, rules, options, bot }) => ({
    game: game.id,
    id,
    rules,
    options,
    createBot() {
      if (!bot) throw new Error(`game/${game.id}/test_kit.ts has no bot for ${id}.`);
      return bot() as Bot<unknown>;
    },
  }))
);

/** For every ranked mode, by `game/mode`, a bot that finishes a ranked run. */
export const PLAYERS: Record<string, CreateBot> = Object.fromEntries(
  TESTED_MODES.filter(({ rules }) => rules.ranked)
    .map(({ game, id, createBot }) => [`${game}/${id}`, createBot]),
);
