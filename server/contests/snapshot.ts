import { listMembers } from "@/db/contest_members.ts";
import type { ContestRow } from "@/db/contest_tables.ts";
import { listRoundRecords, listTriesUnderWay } from "@/db/contest_tries.ts";
import { findContest } from "@/db/contests.ts";
import type { Db } from "@/db/tables.ts";
import type { Member, Standing } from "@/schemas/contests.ts";
import type { Player } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { roundsOf } from "./rounds.ts";
import { deadlineOf } from "./schedule.ts";
import { standingsOf } from "./standings.ts";

/** All of a contest at one moment. Every viewer's answer is cut from it. */
export interface ContestSnapshot {
  contest: ContestRow;
  /** By player id, in order of joining. */
  members: Map<string, Member>;
  standings: Standing[];
  unranked: Player[];
  playingCount: number;
}

/** For a request. However many ask for one contest, it is read at a bounded rate. */
export function sharedSnapshot(arcade: Arcade, id: string): Promise<ContestSnapshot | null> {
  return arcade.contestReads.read(id, () => readSnapshot(arcade.db, id, arcade.now()));
}

export async function readSnapshot(
  db: Db,
  id: string,
  now: number,
): Promise<ContestSnapshot | null> {
  const contest = await findContest(db, id);
  if (!contest) return null;
  const [rounds, deadline] = [roundsOf(contest), deadlineOf(contest)];
  // Read before the results, so that a try that finishes meanwhile is in at least one of them.
  const underWay = now <= deadline ? await listTriesUnderWay(db, id) : [];
  const records = await listRoundRecords(db, id, deadline);

  const members = new Map<string, Member>();
  for (const { playerId, name, nameLocked } of await listMembers(db, id)) {
    members.set(playerId, {
      player: { id: playerId, name },
      nameLocked: nameLocked === 1,
      rounds: rounds.map(() => ({ triesSpent: 0, triesLeft: contest.tries, run: null })),
    });
  }
  for (const { playerId, round, spent } of records) {
    const tries = members.get(playerId)?.rounds[round];
    if (!tries) continue;
    tries.triesSpent = spent;
    tries.triesLeft &&= tries.triesLeft - spent;
  }
  const playing = new Set<string>();
  for (const { playerId, round, runId } of underWay) {
    const tries = members.get(playerId)?.rounds[round];
    if (!tries) continue;
    tries.run = runId;
    playing.add(playerId);
  }

  const players = [...members.values()].map(({ player }) => player);
  const standings = standingsOf(players, records, rounds.length);
  const placed = new Set(standings.map(({ player }) => player.id));
  const unranked = players.filter((player) => !placed.has(player.id));
  return { contest, members, standings, unranked, playingCount: playing.size };
}
