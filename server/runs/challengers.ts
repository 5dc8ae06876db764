// Who has raced a run, and who has beaten a player.

import { bestRacesAgainst, markRacesSeen, unseenDefeats } from "@/db/races.ts";
import type { Challenger, Defeat } from "@/schemas/races.ts";
import type { Arcade } from "../arcade.ts";

const DEFEATS_READ = 100;

/** Each player's best race against the run, best first. `total` counts those past `limit` too. */
export async function listChallengers(
  arcade: Arcade,
  rivalId: string,
  limit: number,
): Promise<{ challengers: Challenger[]; total: number }> {
  const races = await bestRacesAgainst(arcade.db, { rivalId, limit });
  return { challengers: races.map(toChallenger), total: races[0]?.total ?? 0 };
}

/** Newest first. Someone who beat one run several times is told of once, with their best. */
export async function listDefeats(arcade: Arcade, playerId: string): Promise<Defeat[]> {
  const races = await unseenDefeats(arcade.db, { playerId, limit: DEFEATS_READ });
  const byRivalry = Map.groupBy(races, (race) => `${race.playerId} ${race.rivalId}`);
  return [...byRivalry.values()].map((tries) => {
    const best = tries.reduce((a, b) => b.score > a.score ? b : a);
    const { game, mode, rivalScore } = best;
    return { ...toChallenger(best), game, mode, ownScore: rivalScore, at: tries[0].savedAt };
  });
}

/** Only those up to `until`, so that one which came after the page was shown is still told. */
export function dismissDefeats(arcade: Arcade, playerId: string, until: number): Promise<void> {
  return markRacesSeen(arcade.db, playerId, Math.min(until, arcade.now()));
}

function toChallenger(
  { id, playerId, name, score }: { id: string; playerId: string; name: string; score: number },
): Challenger {
  return { player: { id: playerId, name }, score, run: id };
}
