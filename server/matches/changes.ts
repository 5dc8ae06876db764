// Every change to a match is worked out from one version and written on condition that this is
// still the latest. The loser of a race starts over, so no lock is held while the game is played.

import { advanceMatch, advanceMatchWithOthers, type MatchAdvance } from "@/db/match_advances.ts";
import * as matches from "@/db/matches.ts";
import { lockPlayer } from "@/db/players.ts";
import { countMatchBytes } from "@/db/stored_bytes.ts";
import type { Db } from "@/db/tables.ts";
import type { Arcade } from "../arcade.ts";
import { requireKnownToken } from "../players/tokens.ts";
import { rateMatch } from "../ratings/ratings.ts";
import { Refusal } from "../refusal.ts";
import { withCurrentState } from "./log.ts";
import { copyOf, fromRow, isOver, playerIdsOf, type StoredMatch, toRow } from "./stored_match.ts";
import { deadlineOf, expire, isExpired } from "./timing.ts";

/** Whether anything is to be written. A new match is written along with the changed one. */
export type Changed = boolean | StoredMatch;

/** Changes a match in place, or refuses. It may be called again, with a later version. */
export type Change = (match: StoredMatch, now: number) => Changed | Promise<Changed>;

/** Applies `change` to the match as it stands once any deadline has had its effect. */
export async function changeMatch(
  arcade: Arcade,
  id: string,
  change: Change,
): Promise<StoredMatch> {
  await arcade.timekeeper.ready();
  while (true) {
    const match = await loadMatch(arcade.db, id);
    const [{ status }, now] = [match, arcade.now()];
    if (isExpired(match, now)) {
      expire(match, now);
      await commit(arcade, match, status, now);
      continue;
    }
    const changed = await change(match, now);
    if (!changed) return match;
    const next = changed === true ? undefined : changed;
    if (await commit(arcade, match, status, now, { next })) return match;
  }
}

/**
 * Like `changeMatch`, but spares the read if this instance streams the match. Its copy may be
 * behind and the token signed out, which only a write can tell, so every other outcome is worked
 * out again from the database.
 */
export async function changeStreamedMatch(
  arcade: Arcade,
  id: string,
  tokenHash: string,
  change: (match: StoredMatch, now: number) => boolean,
): Promise<StoredMatch> {
  await arcade.timekeeper.ready();
  const [seen, now] = [arcade.attendance.latest(id), arcade.now()];
  if (seen?.status === "playing" && !isExpired(seen, now)) {
    const match = withCurrentState(copyOf(seen));
    try {
      if (change(match, now) && await commit(arcade, match, seen.status, now, { tokenHash })) {
        return match;
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  await requireKnownToken(arcade.db, tokenHash);
  return changeMatch(arcade, id, change);
}

export function settledMatch(arcade: Arcade, id: string): Promise<StoredMatch> {
  return changeMatch(arcade, id, () => false);
}

/** Tells this instance's listeners and its timekeeper of a match that is now on disk. */
export function announce(arcade: Arcade, match: StoredMatch): void {
  arcade.matchFeed.publish(match);
  if (match.deadline !== null) arcade.timekeeper.wake();
}

/** Makes `match` its own next version, and returns what there is to write. */
export function toNextVersion(
  match: StoredMatch,
  now: number,
  tokenHash: string | null = null,
): MatchAdvance {
  return {
    id: match.id,
    version: match.version += 1,
    changedAt: match.changedAt = now,
    deadline: match.deadline = deadlineOf(match),
    progress: JSON.stringify(match.progress),
    inputs: match.inputs,
    state: match.state,
    stateVersion: match.stateVersion,
    tokenHash,
  };
}

async function loadMatch(db: Db, id: string): Promise<StoredMatch> {
  const row = await matches.findMatch(db, id);
  if (!row) throw new Refusal("not_found", `There is no match "${id}".`);
  return withCurrentState(fromRow(row));
}

async function commit(
  arcade: Arcade,
  match: StoredMatch,
  statusBefore: StoredMatch["status"],
  now: number,
  { next, tokenHash }: { next?: StoredMatch; tokenHash?: string } = {},
): Promise<boolean> {
  const hasNewStatus = match.status !== statusBefore;
  const changesOneRow = !hasNewStatus && !next;
  const advance = toNextVersion(match, now, tokenHash);
  let names = changesOneRow ? await advanceMatchWithOthers(arcade.db, advance) : undefined;
  const stored = names !== undefined || await arcade.batchedWrite(async (trx) => {
    if (!changesOneRow && !await lockPlayers(trx, match)) return false;
    names = await advanceMatch(trx, advance);
    if (!names) return false;
    if (hasNewStatus) await recordStatus(trx, match, now);
    if (next) await matches.insertMatch(trx, toRow(next));
    return true;
  });
  if (!stored) return false;
  // A rename or a ban makes no new version. A player who is joining is not in the row yet.
  if (statusBefore !== "waiting") Object.assign(match, names);
  if (hasNewStatus && match.rated) arcade.boardAnswers.clear();
  announce(arcade, match);
  if (next) announce(arcade, next);
  return true;
}

/** In id order, so that no two transactions wait for each other. False if one has been deleted. */
async function lockPlayers(trx: Db, match: StoredMatch): Promise<boolean> {
  for (const id of playerIdsOf(match).sort()) if (!await lockPlayer(trx, id)) return false;
  return true;
}

/** Only the write that won the race gets here, so a match is rated and counted once. */
async function recordStatus(trx: Db, match: StoredMatch, now: number): Promise<void> {
  const { id, game, mode, player0, player1, progress: { result, seats } } = match;
  if (match.rated && result && player0 && player1) {
    const playerIds: [string, string] = [player0, player1];
    const { winner } = result;
    const changes = await rateMatch(trx, { match: id, game, mode, playerIds, winner, now });
    seats.forEach((seat, index) => seat && (seat.ratingChange = changes[index]));
  }
  await matches.updateStatus(trx, toRow(match));
  if (isOver(match)) await countMatchBytes(trx, playerIdsOf(match), match);
}
