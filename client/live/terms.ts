import type { VersusInfo } from "@/core/listing.ts";
import type { MatchSummary } from "@/schemas/matches.ts";
import { describeClock } from "../ui/match_words.ts";

/** What a guest agrees to, such as "Standard · Swap2 · 5 min + 3 s · Rated". */
export function describeTerms({ options, clock, rated }: MatchSummary, mode: VersusInfo): string {
  const chosen = (mode.options ?? []).map(({ id, choices }, index) =>
    // Past the first option, a default goes without saying.
    choices.slice(index === 0 ? 0 : 1).find(({ value }) => value === options[id])?.title
  );
  return [...chosen, describeClock(clock), rated ? "Rated" : "Unrated"].filter(Boolean).join(" · ");
}
