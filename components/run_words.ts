import { formatDuration, formatNumber } from "@/client/ui/format.ts";
import { nameInText } from "@/client/ui/player_words.ts";
import type { GameInfo } from "@/core/listing.ts";
import type { Player } from "@/schemas/players.ts";

/** In an unranked mode the browser may move for both sides, so nobody is said to have scored. */
export function runHeadline(
  game: GameInfo,
  { mode, player, score }: { mode: string; player: Player; score: number },
): string {
  return game.modes.find(({ id }) => id === mode)?.ranked
    ? `${nameInText(player)} scored ${formatNumber(score)} in ${game.title}`
    : `${nameInText(player)} played ${game.title}`;
}

export function runLength({ playMs, steps }: { playMs: number; steps: number }): string {
  return playMs > 0 ? formatDuration(playMs) : `${steps} ${steps === 1 ? "move" : "moves"}`;
}
