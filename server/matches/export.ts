import { listMatches, type MatchPosition, STATUSES } from "@/db/matches.ts";
import type { Player } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { withCurrentState } from "./log.ts";
import { fromRow } from "./stored_match.ts";
import { matchJson } from "./views.ts";

const MATCHES_PER_READ = 50;

/** Each of the player's matches as JSON, newest first. */
export async function* exportMatches(
  arcade: Arcade,
  player: Player,
  origin: string,
): AsyncGenerator<string> {
  const own = { statuses: STATUSES, playerId: player.id, viewerId: player.id };
  let after: MatchPosition | undefined;
  do {
    const batch = await listMatches(arcade.db, { ...own, after, limit: MATCHES_PER_READ });
    for (const row of batch) {
      yield matchJson(withCurrentState(fromRow(row)), player, origin, arcade.now());
    }
    after = batch.at(MATCHES_PER_READ - 1);
  } while (after);
}
