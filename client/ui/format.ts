export function formatNumber(value: number): string {
  return value.toLocaleString("en");
}

/** As on a stopwatch: 1:05, or 1:02:05. */
export function formatDuration(ms: number): string {
  const clock = new Date(ms).toISOString().slice(11, 19);
  return clock.replace(/^(00:)?0?/, "");
}

const UNITS = [["day", 86_400_000], ["hour", 3_600_000], ["minute", 60_000]] as const;

/** Needs no time zone, which the server does not know. */
export function formatAge(time: string, now: number): string {
  const age = now - Date.parse(time);
  const [unit, length] = UNITS.find(([, length]) => age >= length) ?? [];
  if (!unit) return "just now";
  const count = Math.floor(age / length);
  return `${count} ${unit}${count === 1 ? "" : "s"} ago`;
}
