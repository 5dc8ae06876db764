import { formatNumber } from "../ui/format.ts";

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };

export function formatPlace(rank: number): string {
  return rank + (ENDINGS[ORDINALS.select(rank)] ?? "th");
}

export function formatCount(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

export function describeTries(tries: number | null): string {
  return tries === null ? "Unlimited tries" : `${formatCount(tries, "try", "tries")} a round`;
}

export function describeTriesLeft(left: number | null): string {
  if (left === null) return "Unlimited tries";
  return left === 0 ? "No tries left" : `${formatCount(left, "try", "tries")} left`;
}

/** In threes, to be read aloud. */
export function formatCode(code: string): string {
  return code.replace(/\D/g, "").replace(/\d{3}(?=\d)/g, "$& ");
}

/** Such as "45 minutes" or "1 day 12 hours". */
export function formatLength(ms: number): string {
  const minutes = Math.max(1, Math.round(ms / 60_000));
  const parts = {
    day: Math.floor(minutes / 1440),
    hour: Math.floor(minutes / 60) % 24,
    minute: minutes % 60,
  };
  return Object.entries(parts).filter(([, count]) => count > 0)
    .map(([unit, count]) => formatCount(count, unit)).join(" ");
}
