// Making a match, and who may sit in it.

import { otherSeat, type Seat, SEATS } from "@/core/versus.ts";
import { listOpenSeats } from "@/db/matches.ts";
import { findPlayer, type StoredPlayer } from "@/db/players.ts";
import type { Db } from "@/db/tables.ts";
import type { Arcade } from "../arcade.ts";
import { noSuchPlayer } from "../players/players.ts";
import { readRatings } from "../ratings/ratings.ts";
import { Refusal } from "../refusal.ts";
import { refuseIfFull } from "../runs/storage.ts";
import { newId } from "../secrets.ts";
import { rebuildState } from "./log.ts";
import { playerIdsOf, type StoredMatch, winsOf } from "./stored_match.ts";
import { deadlineOf, fullClockMs, markSeen } from "./timing.ts";

/** For one player. The unfinished ones include the invitations. */
export const MAX_OPEN = { invitations: 10, matches: 40 };

export type MatchTerms = Pick<
  StoredMatch,
  "game" | "mode" | "options" | "clock" | "rated" | "listed"
>;

/** A match with both seats free. */
export function newMatch(arcade: Arcade, terms: MatchTerms, now: number): StoredMatch {
  const { game, mode, options, clock, rated, listed } = terms;
  const match: StoredMatch = {
    ...{ id: newId(), game, mode, options, clock, rated, listed, seed: arcade.newSeed() },
    ...{ player0: null, player1: null, opponentId: null, key: null },
    ...{ name0: null, name1: null, opponentName: null },
    ...{ bot0: null, bot1: null, opponentBot: null },
    ...{ status: "waiting", version: 1, createdAt: now, changedAt: now, deadline: null },
    ...{ inputs: "[]", state: "", stateVersion: 0 },
    progress: {
      seats: [null, null],
      movers: "",
      toMove: 0,
      turnStartedAt: now,
      takebacks: 0,
      summary: "",
      offer: null,
      said: null,
      result: null,
      rematch: null,
    },
  };
  rebuildState(match);
  return match;
}

/** The player, provided that they may play one more match on these terms. */
export async function admitPlayer(
  db: Db,
  playerId: string,
  { rated, listed }: MatchTerms,
  now: number,
  { inviting = false } = {},
): Promise<StoredPlayer> {
  const player = await findPlayer(db, playerId);
  if (!player) throw noSuchPlayer(playerId);
  if (player.banned && (rated || listed)) throw bannedFromMatches();
  await refuseIfFull(db, playerId);
  const open = await listOpenSeats(db, playerId, now);
  const invitations = open.filter(({ status }) => status === "waiting").length;
  if (inviting && invitations >= MAX_OPEN.invitations) {
    throw new Refusal("too_many_matches", `You have ${invitations} open invitations. Cancel one.`);
  }
  if (open.length >= MAX_OPEN.matches) {
    throw new Refusal("too_many_matches", `You have ${open.length} unfinished matches. End one.`);
  }
  return player;
}

export function bannedFromMatches(): Refusal {
  return new Refusal("forbidden", "A banned player can only play unrated matches, by link.");
}

/** Taking the second seat starts the match. */
export async function takeSeat(
  db: Db,
  match: StoredMatch,
  seat: Seat,
  { id, name, banned, bot }: StoredPlayer,
  now: number,
): Promise<void> {
  const { progress } = match;
  match[`player${seat}`] = id;
  match[`name${seat}`] = banned ? null : name;
  match[`bot${seat}`] = bot;
  progress.seats[seat] = {
    clockMs: fullClockMs(match.clock),
    presentUntil: 0,
    rating: null,
    provisional: false,
    ratingChange: null,
    earlierWins: 0,
  };
  markSeen(match, seat, now);
  if (progress.seats[otherSeat(seat)]) {
    match.status = "playing";
    progress.turnStartedAt = now;
  }
  match.deadline = deadlineOf(match);
  if (!match.rated) return;
  const { game, mode } = match;
  const ratings = await readRatings(db, { game, mode }, playerIdsOf(match), now);
  progress.seats.filter((taken) => taken !== null).forEach((taken, index) => {
    taken.rating = ratings[index].rating;
    taken.provisional = ratings[index].provisional;
  });
}

/** The next match between the same players, with seats swapped. */
export async function newRematch(
  arcade: Arcade,
  before: StoredMatch,
  now: number,
): Promise<StoredMatch> {
  const match = newMatch(arcade, before, now);
  for (const [index, playerId] of playerIdsOf(before).entries()) {
    const seat = otherSeat(SEATS[index]);
    await takeSeat(arcade.db, match, seat, await admitPlayer(arcade.db, playerId, match, now), now);
    const taken = match.progress.seats[seat];
    if (taken) taken.earlierWins = winsOf(before.progress, SEATS[index]);
  }
  return match;
}
