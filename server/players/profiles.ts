import { dayOf, isoTime } from "@/core/calendar.ts";
import * as players from "@/db/players.ts";
import { findBestRun, firstRunsByMode, type RankedRun } from "@/db/ranked_runs.ts";
import type { PersonalBest, Player, Profile } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { RANKED_MODES } from "../boards/modes.ts";
import { findMode } from "../games.ts";
import { replayLink } from "../runs/replay_links.ts";
import { noSuchPlayer } from "./players.ts";
import { toPlayer } from "./views.ts";

const BEST_RUNS_SHOWN = 10;
const LATEST_RUNS_SHOWN = 60;

const bestRuns = firstRunsByMode(RANKED_MODES, "best", BEST_RUNS_SHOWN);
const latestRuns = firstRunsByMode(RANKED_MODES, "latest", LATEST_RUNS_SHOWN);

/** A player's best and latest ranked runs in one mode, oldest first. */
export type History = Profile["bests"][number];

export async function readPlayer(arcade: Arcade, id: string): Promise<Player> {
  const player = await players.findPlayer(arcade.db, id);
  if (!player || player.banned) throw noSuchPlayer(id);
  return toPlayer(id, player);
}

/** A banned player is known only to themselves. */
export async function readHistories(
  arcade: Arcade,
  id: string,
  viewerId?: string,
  queries = [bestRuns, latestRuns],
): Promise<{ player: Player; banned: boolean; histories: History[] }> {
  const player = await players.findPlayer(arcade.db, id);
  if (!player || (player.banned && id !== viewerId)) throw noSuchPlayer(id);
  const found = new Map<string, RankedRun>();
  for (const query of player.banned ? [] : queries) {
    for (const run of await query(arcade.db, { playerId: id })) found.set(run.id, run);
  }
  const ranked = [...found.values()].sort((a, b) =>
    a.savedAt - b.savedAt || (a.id < b.id ? -1 : 1)
  );
  const histories = RANKED_MODES.map(({ game, mode }) => ({
    game,
    mode,
    runs: ranked.filter((run) => run.game === game && run.mode === mode).map((run) =>
      toPersonalBest(run, arcade.now())
    ),
  }));
  return {
    player: toPlayer(id, player),
    banned: player.banned === 1,
    histories: histories.filter(({ runs }) => runs.length > 0),
  };
}

export function latestOf(runs: PersonalBest[]): PersonalBest[] {
  return runs.slice(-LATEST_RUNS_SHOWN);
}

export function bestOf(runs: PersonalBest[]): PersonalBest[] {
  return runs.toSorted((a, b) => b.score - a.score).slice(0, BEST_RUNS_SHOWN);
}

export async function readProfile(arcade: Arcade, id: string, viewerId?: string): Promise<Profile> {
  const { player, histories } = await readHistories(arcade, id, viewerId, [bestRuns]);
  const day = dayOf(arcade.now());
  const bests = [];
  for (const history of histories) {
    const { daily } = findMode(history.game, history.mode);
    const today = daily && await findBestRun(arcade.db, id, history, { first: day, last: day });
    bests.push({
      ...history,
      runs: bestOf(history.runs),
      ...today && { today: toPersonalBest(today, arcade.now()) },
    });
  }
  return { ...player, bests };
}

function toPersonalBest(
  { id, game, mode, score, rankedDay, savedAt }: RankedRun,
  now: number,
): PersonalBest {
  const day = findMode(game, mode).daily ? rankedDay : null;
  return { run: id, score, ...replayLink(id, day, now), finishedAt: isoTime(savedAt) };
}
