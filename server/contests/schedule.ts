// A contest's status follows from the clock alone, so no timer has to fire.

import { DAY_MS } from "@/core/calendar.ts";
import type { ContestRow } from "@/db/contest_tables.ts";
import { CONTEST_LIMITS, type ContestStatus } from "@/schemas/contests.ts";
import { Refusal } from "../refusal.ts";

type Schedule = Pick<ContestRow, "startsAt" | "endsAt">;

/** Each an ISO 8601 time, or "now". */
type Asked = { startsAt?: string; endsAt?: string };

export function statusOf({ startsAt, endsAt }: Schedule, now: number): ContestStatus {
  if (now >= endsAt) return "finished";
  return now >= startsAt ? "open" : "upcoming";
}

/** The last moment at which a try can finish and count. */
export function deadlineOf({ endsAt }: Schedule): number {
  return endsAt + CONTEST_LIMITS.graceMinutes * 60_000;
}

/** Without an end, it lasts `lengthMs`. */
export function newSchedule(
  asked: Asked,
  now: number,
  lengthMs = 0,
): Schedule & Pick<ContestRow, "plannedMs"> {
  const startsAt = timeOf(asked.startsAt, now) ?? now;
  const opensAt = Math.max(startsAt, now);
  const endsAt = timeOf(asked.endsAt, now) ?? opensAt + lengthMs;
  if (endsAt <= now) throw new Refusal("invalid_request", "That end has passed already.");
  return { ...checked({ startsAt, endsAt }, now), plannedMs: endsAt - opensAt };
}

/** What has happened stays: a time that has passed means now, so no try falls outside. */
export function changedSchedule(current: Schedule, asked: Asked, now: number): Schedule {
  const [start, end] = [timeOf(asked.startsAt, now), timeOf(asked.endsAt, now)];
  if (start !== undefined && start > now && current.startsAt <= now) {
    throw new Refusal("conflict", "This contest has started already.");
  }
  const moved = (time: number | undefined, was: number): number =>
    Math.max(time ?? was, Math.min(was, now));
  const [startsAt, endsAt] = [moved(start, current.startsAt), moved(end, current.endsAt)];
  if (endsAt <= now) return { startsAt: Math.min(startsAt, endsAt), endsAt };
  return checked({ startsAt, endsAt }, now);
}

function timeOf(moment: string | undefined, now: number): number | undefined {
  if (moment === undefined) return undefined;
  return moment === "now" ? now : Date.parse(moment);
}

function checked(schedule: Schedule, now: number): Schedule {
  const { days } = CONTEST_LIMITS;
  if (schedule.endsAt <= schedule.startsAt) {
    throw new Refusal("invalid_request", "A contest must end after it starts.");
  }
  if (schedule.endsAt > now + days * DAY_MS) {
    throw new Refusal("invalid_request", `A contest must end within ${days} days from now.`);
  }
  return schedule;
}
