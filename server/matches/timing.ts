// Clocks, presence and deadlines. Nothing here reads the time or the database.

import { DAY_MS } from "@/core/calendar.ts";
import { otherSeat, type Seat } from "@/core/versus.ts";
import type { Clock, MatchResult } from "@/schemas/matches.ts";
import { isOver, type StoredMatch } from "./stored_match.ts";

const MINUTE_MS = 60_000;

/** How long any request of a player's shows them as present. A hidden tab sends one every 15 s. */
export const REQUEST_PRESENCE_MS = 25_000;

/** Absence after which a seat has left. A browser may run a hidden tab's timers once a minute. */
export const GRACE_MS = 75_000;

export const FIRST_TURN_MS = { timed: 2 * MINUTE_MS, untimed: 60 * MINUTE_MS };

export const INVITATION_MS = 7 * DAY_MS;

export function isByDays({ clock }: StoredMatch): boolean {
  return clock !== null && "days" in clock;
}

export function fullClockMs(clock: Clock | null): number | null {
  return clock && ("days" in clock ? clock.days * DAY_MS : clock.seconds * 1000);
}

/** Whether each seat has had a whole turn. */
export function bothHaveMoved({ progress: { movers, toMove } }: StoredMatch): boolean {
  return `${movers}${toMove}`.includes("10");
}

export function isClockRunning(match: StoredMatch): boolean {
  return match.status === "playing" && match.clock !== null && bothHaveMoved(match);
}

export function timeLeft(match: StoredMatch, seat: Seat, now: number): number | null {
  const { seats, toMove, turnStartedAt } = match.progress;
  const clockMs = seats[seat]?.clockMs ?? null;
  if (clockMs === null || seat !== toMove || !isClockRunning(match)) return clockMs;
  // Another instance's clock may be a little ahead of this one's.
  return Math.max(0, clockMs - Math.max(0, now - turnStartedAt));
}

/** Takes the turn's time so far off the clock of the seat that is to move. */
export function chargeTurn(match: StoredMatch, now: number): void {
  const { progress } = match;
  const mover = progress.seats[progress.toMove];
  if (mover) mover.clockMs = timeLeft(match, progress.toMove, now);
  progress.turnStartedAt = now;
}

/** Call it before the move that ends the turn is logged. */
export function endTurn(match: StoredMatch, now: number): void {
  chargeTurn(match, now);
  const { clock, progress: { seats, toMove } } = match;
  const mover = seats[toMove];
  if (!clock || !mover || !isClockRunning(match)) return;
  mover.clockMs = "days" in clock
    ? fullClockMs(clock)
    : (mover.clockMs ?? 0) + clock.increment * 1000;
}

export function finish(match: StoredMatch, result: MatchResult, now: number): void {
  chargeTurn(match, now);
  match.status = "finished";
  match.progress.result = result;
  match.progress.offer = null;
}

export function abort(match: StoredMatch): void {
  match.status = "aborted";
  match.progress.offer = null;
}

export function deadlineOf(match: StoredMatch): number | null {
  if (isOver(match)) return null;
  const { clock, progress: { seats, toMove, turnStartedAt } } = match;
  if (match.status === "waiting") {
    const expiry = match.createdAt + INVITATION_MS;
    const leftAt = ((seats[0] ?? seats[1])?.presentUntil ?? 0) + GRACE_MS;
    return match.listed && !isByDays(match) ? Math.min(leftAt, expiry) : expiry;
  }
  if (bothHaveMoved(match) || isByDays(match)) {
    return clock && turnStartedAt + (seats[toMove]?.clockMs ?? 0);
  }
  return turnStartedAt + FIRST_TURN_MS[clock ? "timed" : "untimed"];
}

export function isExpired({ deadline }: StoredMatch, now: number): boolean {
  return deadline !== null && deadline <= now;
}

/** Ends a match whose deadline has passed. */
export function expire(match: StoredMatch, now: number): void {
  if (!isClockRunning(match)) return abort(match);
  finish(match, { winner: otherSeat(match.progress.toMove), reason: "time" }, now);
}

/** From when the seat counts as having left, unless it is seen again. */
export function leavesAt(match: StoredMatch, seat: Seat): number | null {
  const progress = match.progress.seats[seat];
  if (!progress || match.status !== "playing" || isByDays(match)) return null;
  return progress.presentUntil + GRACE_MS;
}

export function presentUntil(match: StoredMatch, seat: Seat): number {
  return match.progress.seats[seat]?.presentUntil ?? 0;
}

export function setPresence(match: StoredMatch, seat: Seat, until: number): void {
  const progress = match.progress.seats[seat];
  if (progress) progress.presentUntil = until;
}

export function markSeen(match: StoredMatch, seat: Seat, now: number): void {
  setPresence(match, seat, Math.max(presentUntil(match, seat), now + REQUEST_PRESENCE_MS));
}

/** Moves the match's times on, as if the last `ms` had not passed. */
export function postpone({ progress }: StoredMatch, ms: number): void {
  progress.turnStartedAt += ms;
  for (const seat of progress.seats) if (seat) seat.presentUntil += ms;
}
