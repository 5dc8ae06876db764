export const PERIODS = ["all", "week", "day"] as const;
export type Period = typeof PERIODS[number];

export const DAY_MS = 24 * 60 * 60 * 1000;
const DAILY_GRACE_MS = 60 * 60 * 1000;
const PRACTICE_DAYS = 365;

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}

/** The UTC day of `time`, as YYYY-MM-DD. */
export function dayOf(time: number): string {
  return isoTime(time).slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return dayOf(Date.parse(day) + days * DAY_MS);
}

/** The first day of the period that holds `day`. An ISO week starts on Monday. */
export function periodStart(period: Period, day: string): string | null {
  if (period === "all") return null;
  return period === "day" ? day : addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** The ends of the period that holds `day`. All time has none. */
export function daysOf(period: Period, day: string): { first: string; last: string } | null {
  const first = periodStart(period, day);
  return first === null ? null : { first, last: period === "week" ? addDays(first, 6) : first };
}

/** A daily run counts, and its replay is withheld, until an hour after its day. */
export function dailyClosesAt(day: string): number {
  return Date.parse(day) + DAY_MS + DAILY_GRACE_MS;
}

export function dailyIsOpen(day: string, now: number): boolean {
  return now <= dailyClosesAt(day);
}

/** The latest day whose challenge has closed. */
export function lastClosedDay(now: number): string {
  return dayOf(now - DAY_MS - DAILY_GRACE_MS - 1);
}

/** The first and last of the days whose challenges can be practised. */
export function practiceDays(now: number): { first: string; last: string } {
  const last = lastClosedDay(now);
  return { first: addDays(last, 1 - PRACTICE_DAYS), last };
}
