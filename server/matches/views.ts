// A match as the API shows it.

import { LRUCache } from "lru-cache";
import { isoTime } from "@/core/calendar.ts";
import type { Seat } from "@/core/versus.ts";
import type { Match, MatchSummary, SeatView } from "@/schemas/matches.ts";
import type { Player } from "@/schemas/players.ts";
import { toPlayer } from "../players/views.ts";
import { inputsFrom } from "./log.ts";
import { seatOf, type StoredMatch, winsOf } from "./stored_match.ts";
import { isClockRunning, leavesAt, timeLeft } from "./timing.ts";

export function toSummary(match: StoredMatch, origin: string, now: number): MatchSummary {
  const { id, status, deadline, progress } = match;
  const clockRunning = isClockRunning(match);
  return {
    match: id,
    url: `${origin}/match/${id}`,
    version: match.version,
    game: match.game,
    mode: match.mode,
    options: match.options,
    clock: match.clock,
    rated: match.rated === 1,
    listed: match.listed === 1,
    opponent: shownPlayer(match.opponentId, match.opponentName, match.opponentBot),
    status,
    seats: [toSeatView(match, 0, now), toSeatView(match, 1, now)],
    toMove: status === "playing" ? progress.toMove : null,
    clockRunning,
    abortsAt: deadline === null || clockRunning ? null : isoTime(deadline),
    inputCount: progress.movers.length,
    takebacks: progress.takebacks,
    summary: progress.summary,
    offer: progress.offer,
    said: progress.said,
    result: progress.result,
    rematch: progress.rematch,
    createdAt: isoTime(match.createdAt),
    serverTime: isoTime(now),
  };
}

/** A `Match` as JSON. The stored log and state go into it as they are. */
export function matchJson(
  match: StoredMatch,
  viewer: Player | undefined,
  origin: string,
  now: number,
): string {
  const { seed, inputs, state } = match;
  return `${openSummary(match, origin, now)},"seed":${JSON.stringify(seed)},"inputs":${inputs},` +
    `"state":${state},"you":${seatOf(match, viewer?.id)}}`;
}

export function toMatch(...view: Parameters<typeof matchJson>): Match {
  return JSON.parse(matchJson(...view));
}

/** A `MatchUpdate` as JSON. */
export function updateJson(match: StoredMatch, from: number, origin: string, now: number): string {
  return `${openSummary(match, origin, now)},"from":${from},"inputs":${inputsFrom(match, from)}}`;
}

/** A change's events and its answer are sent within moments, so they share one rendering. */
const SHARED = { ms: 50, matches: 256 };

const renderings = new LRUCache<StoredMatch, { origin: string; now: number; json: string }>({
  max: SHARED.matches,
});

/** The summary as JSON, without its closing brace. */
function openSummary(match: StoredMatch, origin: string, now: number): string {
  const known = renderings.peek(match);
  if (known?.origin === origin && now - known.now < SHARED.ms) return known.json;
  const json = JSON.stringify(toSummary(match, origin, now)).slice(0, -1);
  renderings.set(match, { origin, now, json });
  return json;
}

function toSeatView(match: StoredMatch, seat: Seat, now: number): SeatView | null {
  const progress = match.progress.seats[seat];
  if (!progress) return null;
  const present = progress.presentUntil > now;
  const claimableAt = present ? null : leavesAt(match, seat);
  return {
    player: seat === 0
      ? shownPlayer(match.player0, match.name0, match.bot0)
      : shownPlayer(match.player1, match.name1, match.bot1),
    clockMs: timeLeft(match, seat, now),
    rating: progress.rating,
    provisional: progress.provisional,
    ratingChange: progress.ratingChange,
    present,
    claimableAt: claimableAt === null ? null : isoTime(claimableAt),
    wins: winsOf(match.progress, seat),
  };
}

function shownPlayer(id: string | null, name: string | null, bot: number | null): Player | null {
  return id === null || name === null ? null : toPlayer(id, { name, bot: bot ?? 0 });
}
