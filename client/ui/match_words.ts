import type { Clock } from "@/schemas/matches.ts";

export function describeClock(clock?: Clock | null): string {
  if (!clock) return "No clock";
  if ("days" in clock) return `${clock.days} ${clock.days === 1 ? "day" : "days"} a turn`;
  const { seconds, increment } = clock;
  const start = seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
  return increment > 0 ? `${start} + ${increment} s` : start;
}

/** A question mark shows that it is provisional, as in chess. */
export function describeRating(rating: number, provisional: boolean): string {
  return `${rating}${provisional ? "?" : ""}`;
}

export function describeRatingChange(change: number): string {
  return `${change > 0 ? "+" : change < 0 ? "−" : "±"}${Math.abs(change)}`;
}
