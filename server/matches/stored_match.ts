// A match as the server works with it, and its row in the database.

import type { Options } from "@/core/mode.ts";
import type { Seat } from "@/core/versus.ts";
import type { NamedMatchRow } from "@/db/matches.ts";
import type { MatchRow } from "@/db/tables.ts";
import type { Clock, MatchResult, MatchSummary } from "@/schemas/matches.ts";

export interface SeatProgress {
  /** As of `turnStartedAt`. Null without a clock. */
  clockMs: number | null;
  presentUntil: number;
  rating: number | null;
  provisional: boolean;
  ratingChange: number | null;
  /** In the matches that this one is a rematch of. */
  earlierWins: number;
}

/** What changes in a match, apart from its log and state. It is stored as JSON. */
export interface MatchProgress {
  /** A seat stays taken when its player is deleted. */
  seats: [SeatProgress | null, SeatProgress | null];
  /** The seat that made each move of the log, as one digit. */
  movers: string;
  toMove: Seat;
  turnStartedAt: number;
  takebacks: number;
  summary: string;
  offer: MatchSummary["offer"];
  said: MatchSummary["said"];
  result: MatchResult | null;
  rematch: string | null;
}

/** The log and the state stay JSON text, since most requests only pass them on. */
export interface StoredMatch extends Omit<NamedMatchRow, "options" | "clock" | "progress"> {
  options: Options;
  clock: Clock | null;
  progress: MatchProgress;
}

/** Field by field, since every move passes here and a spread of so many is slow. */
export function fromRow(row: NamedMatchRow): StoredMatch {
  return {
    id: row.id,
    game: row.game,
    mode: row.mode,
    options: JSON.parse(row.options),
    clock: JSON.parse(row.clock),
    rated: row.rated,
    listed: row.listed,
    seed: row.seed,
    key: row.key,
    createdAt: row.createdAt,
    player0: row.player0,
    player1: row.player1,
    opponentId: row.opponentId,
    name0: row.name0,
    name1: row.name1,
    opponentName: row.opponentName,
    bot0: row.bot0,
    bot1: row.bot1,
    opponentBot: row.opponentBot,
    status: row.status,
    version: row.version,
    changedAt: row.changedAt,
    deadline: row.deadline,
    progress: JSON.parse(row.progress),
    inputs: row.inputs,
    state: row.state,
    stateVersion: row.stateVersion,
  };
}

/** A copy that can be changed. Whatever lies deeper than a seat is only ever replaced. */
export function copyOf(match: StoredMatch): StoredMatch {
  const [first, second] = match.progress.seats;
  const seats: MatchProgress["seats"] = [first && { ...first }, second && { ...second }];
  return { ...match, progress: { ...match.progress, seats } };
}

export function toRow(match: StoredMatch): MatchRow {
  const { name0: _0, name1: _1, opponentName: _, ...unnamed } = match;
  const { bot0: _2, bot1: _3, opponentBot: _4, options, clock, progress, ...row } = unnamed;
  return {
    ...row,
    options: JSON.stringify(options),
    clock: JSON.stringify(clock),
    progress: JSON.stringify(progress),
  };
}

export function seatOf(match: StoredMatch, playerId: string | undefined): Seat | null {
  return match.player0 === playerId ? 0 : match.player1 === playerId ? 1 : null;
}

export function playerIdsOf({ player0, player1 }: StoredMatch): string[] {
  return [player0, player1].filter((id) => id !== null);
}

export function isOver({ status }: StoredMatch): boolean {
  return status === "finished" || status === "aborted";
}

export function winsOf({ seats, result }: MatchProgress, seat: Seat): number {
  const won = !result ? 0 : result.winner === null ? 0.5 : Number(result.winner === seat);
  return (seats[seat]?.earlierWins ?? 0) + won;
}
