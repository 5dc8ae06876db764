// Plays any game in the browser, by what its test kit says.

import assert from "node:assert/strict";
import type { Bot } from "@/core/bot.ts";
import type { Mode } from "@/core/mode.ts";
import type { BrowserPlay } from "@/core/test_kit.ts";
import { findMode } from "@/server/games.ts";
import { playWithBot } from "../support/bot_runs.ts";
import { eventually, type Visit } from "../support/browser.ts";
import { TEST_KITS } from "../support/test_kits.ts";
import { GameTab } from "./game_tab.ts";

export interface Playable extends BrowserPlay {
  game: string;
  bot: () => Bot<never>;
}

/** One mode of each game, in the catalog's order. */
export const PLAYABLES: Playable[] = TEST_KITS.map(({ game, bots, browser }) => ({
  game: game.id,
  bot: bots[browser.mode],
  ...browser,
}));

export function openMode(visit: Visit, { game, mode }: Playable): Promise<GameTab> {
  return GameTab.open(visit, game, `?mode=${mode}`);
}

export async function startMode(visit: Visit, playable: Playable): Promise<GameTab> {
  const tab = await openMode(visit, playable);
  await tab.proceed();
  return tab;
}

/** Leaves the browser's player a save that has scored, and is one move short of its end. */
export async function saveBeforeEnd(visit: Visit, { game, mode, bot }: Playable): Promise<void> {
  const client = await visit.client();
  const rules = findMode(game, mode).rules as Mode<never>;
  let replace: string | undefined;
  // The server picks the seed, and on a few a bot scores nothing.
  await eventually(async () => {
    const save = await client.start(game, mode, { replace });
    replace = save.run;
    const { progress } = playWithBot(
      rules,
      { ...save, state: structuredClone(save.state) as never },
      bot(),
    );
    assert.ok(rules.ranked(progress.state));
    await client.play(save, bot(), ({ steps }) => steps === progress.steps - 1);
  });
  await visit.signIn(client);
}

/** Plays some ticks, or a turn. */
export async function playBriefly(tab: GameTab, { keys }: Playable): Promise<void> {
  for (const key of keys) await tab.page.keyboard.press(key);
  await tab.pass(250);
}

export function playToEnd(tab: GameTab, playable: Playable): Promise<void> {
  return eventually(async () => {
    if (await tab.screen() === "playing") await playBriefly(tab, playable);
    await tab.pass(1500);
    assert.equal(await tab.screen(), "ended");
  });
}
