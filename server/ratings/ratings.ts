// Glicko-2, with guards against players who make their own opponents: a new player costs nothing
// but a cookie. docs/ratings.md has the rules in a player's words.

import { DAY_MS, dayOf, isoTime } from "@/core/calendar.ts";
import { otherSeat, type Seat } from "@/core/versus.ts";
import { findPlayer } from "@/db/players.ts";
import * as stored from "@/db/ratings.ts";
import type { Db, RatingRow } from "@/db/tables.ts";
import type { PlayerRating } from "@/schemas/ratings.ts";
import { afterAbsence, afterOutcomes, FIRST_ESTIMATE } from "./glicko.ts";

const RANKED_DEVIATION = 110;
export const RANKED_OPPONENTS = 3;
export const RANKED_FOR_MS = 90 * DAY_MS;
/** Beating provisional players lifts nobody above this. */
export const PROVISIONAL_CEILING = 1750;
export const DAILY_MATCHES_PER_PAIR = 5;

export interface RatedMatch extends stored.Pool {
  match: string;
  /** By seat. */
  playerIds: readonly [string, string];
  winner: Seat | null;
  now: number;
}

/** In the order of `playerIds`. */
export async function readRatings(
  db: Db,
  pool: stored.Pool,
  playerIds: readonly string[],
  now = Date.now(),
): Promise<{ rating: number; provisional: boolean }[]> {
  const rows = await readRows(db, pool, playerIds, now);
  return rows.map((row) => ({ rating: row.rating, provisional: isProvisional(row, now) }));
}

/** Call it once, with both players locked. Returns each seat's change. */
export async function rateMatch(trx: Db, rated: RatedMatch): Promise<[number, number]> {
  const { match, game, mode, playerIds, winner, now } = rated;
  if (await haveOneOwner(trx, playerIds)) return [0, 0];
  const pool = { game, mode };
  const rows = await readRows(trx, pool, playerIds, now);
  const playedToday = await stored.countMeetings(trx, pool, playerIds, Date.parse(dayOf(now)));

  async function rateSeat(seat: Seat): Promise<number> {
    const [own, other] = [rows[seat], rows[otherSeat(seat)]];
    const score = winner === null ? 0.5 : Number(winner === seat);
    const next = playedToday < DAILY_MATCHES_PER_PAIR ? afterMatch(own, other, score, now) : own;
    const { playerId, rating } = next;
    const change = rating - own.rating;
    const opponentId = other.playerId;
    await stored.insertChange(
      trx,
      { ...pool, playerId, matchId: match, opponentId, rating, change, at: now },
    );
    const opponents = own.opponents < RANKED_OPPONENTS
      ? await stored.countExperiencedOpponents(trx, pool, playerId)
      : own.opponents;
    const ranked = Number(next.deviation <= RANKED_DEVIATION && opponents >= RANKED_OPPONENTS);
    await stored.putRating(trx, { ...next, games: own.games + 1, opponents, ranked });
    return change;
  }
  return [await rateSeat(0), await rateSeat(1)];
}

/** Whether it is an owner and their bot, or two bots of theirs: the owner decides who wins. */
async function haveOneOwner(db: Db, [first, second]: RatedMatch["playerIds"]): Promise<boolean> {
  const ownerOf = async (id: string): Promise<string> => (await findPlayer(db, id))?.ownerId ?? id;
  return await ownerOf(first) === await ownerOf(second);
}

function afterMatch(
  own: RatingRow,
  other: RatingRow,
  score: number,
  now: number,
): RatingRow {
  const unproven = isProvisional(other, now);
  if (unproven && !isProvisional(own, now)) return own;
  const [before, opponent] = [own, other].map((row) => afterAbsence(row, now - row.ratedAt));
  const after = afterOutcomes(before, [{ opponent, score }]);
  const ceiling = unproven ? Math.max(PROVISIONAL_CEILING, own.rating) : Infinity;
  // A win that is cut short makes the rating no surer, so real opponents soon correct it.
  const next = after.rating > ceiling ? { ...before, rating: ceiling } : after;
  return { ...own, ...next, rating: Math.round(next.rating), ratedAt: now };
}

function isProvisional({ ranked, ratedAt }: RatingRow, now: number): boolean {
  return !ranked || ratedAt < now - RANKED_FOR_MS;
}

async function readRows(
  db: Db,
  { game, mode }: stored.Pool,
  playerIds: readonly string[],
  now: number,
): Promise<RatingRow[]> {
  const rows = await stored.findRatings(db, { game, mode }, playerIds);
  const first = { ...FIRST_ESTIMATE, game, mode, games: 0, opponents: 0, ratedAt: now, ranked: 0 };
  return playerIds.map((playerId) =>
    rows.find((row) => row.playerId === playerId) ?? { ...first, playerId }
  );
}

/** The player's rating in each mode that they have played, with its `latest` changes or all. */
export async function exportRatings(
  db: Db,
  playerId: string,
  { now = Date.now(), latest }: { now?: number; latest?: number } = {},
): Promise<PlayerRating[]> {
  const ratings: PlayerRating[] = [];
  for (const row of await stored.listPlayerRatings(db, playerId)) {
    const { game, mode, rating, games } = row;
    const changes = await stored.latestChanges(db, { game, mode }, playerId, latest);
    ratings.push({
      game,
      mode,
      rating,
      deviation: Math.round(afterAbsence(row, now - row.ratedAt).deviation),
      provisional: isProvisional(row, now),
      games,
      history: changes.reverse().map(({ matchId, rating, change, at }) => (
        { match: matchId, rating, change, at: isoTime(at) }
      )),
    });
  }
  return ratings;
}
