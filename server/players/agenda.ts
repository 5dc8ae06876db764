import type { Place, Streak } from "@/schemas/boards.ts";
import type { ContestSummary } from "@/schemas/contests.ts";
import type { MatchSummary } from "@/schemas/matches.ts";
import type { Player } from "@/schemas/players.ts";
import type { Defeat } from "@/schemas/races.ts";
import type { SaveSummary } from "@/schemas/runs.ts";
import type { Arcade } from "../arcade.ts";
import { readStreak } from "../boards/daily_record.ts";
import { DAILY_MODES } from "../boards/modes.ts";
import { readPlaces } from "../boards/places.ts";
import { listContests } from "../contests/reading.ts";
import { listOwnMatches } from "../matches/reading.ts";
import { listDefeats } from "../runs/challengers.ts";
import { listSaves } from "../runs/saves.ts";

/** What waits for a player on the home page. */
export interface Agenda {
  matches: MatchSummary[];
  defeats: Defeat[];
  contests: ContestSummary[];
  saves: SaveSummary[];
  streak: Streak;
  placesToday: Place[];
}

export async function readAgenda(arcade: Arcade, player: Player, origin: string): Promise<Agenda> {
  return {
    matches: await listOwnMatches(arcade, player, origin),
    defeats: await listDefeats(arcade, player.id),
    contests: (await listContests(arcade, player.id, origin)).contests,
    saves: await listSaves(arcade, player.id),
    streak: await readStreak(arcade, player.id),
    placesToday: await readPlaces(arcade, player, DAILY_MODES),
  };
}
