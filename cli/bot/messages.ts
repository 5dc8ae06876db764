// What the bot's log says of a match.

import { otherSeat, type Seat } from "@/core/versus.ts";
import type { MatchResult, MatchSummary } from "@/schemas/matches.ts";

const REASONS: Record<MatchResult["reason"], string> = {
  rules: "on the board",
  resigned: "by resignation",
  time: "on time",
  agreed: "by agreement",
  left: "by absence",
};

export function describeStart(match: MatchSummary, seat: Seat): string {
  return `${match.url} Playing ${opponentOf(match, seat)}, ${match.rated ? "rated" : "unrated"}.`;
}

export function describeEnd(match: MatchSummary, seat: Seat): string {
  const { url, result } = match;
  if (!result) return `${url} Aborted.`;
  const verb = result.winner === null ? "Drew with" : result.winner === seat ? "Beat" : "Lost to";
  return `${url} ${verb} ${opponentOf(match, seat)} ${REASONS[result.reason]}.`;
}

function opponentOf({ seats }: MatchSummary, seat: Seat): string {
  return seats[otherSeat(seat)]?.player?.name ?? "a former player";
}
