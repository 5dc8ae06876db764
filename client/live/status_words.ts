import { otherSeat, type Seat } from "@/core/versus.ts";
import type { MatchResult, MatchSummary, Offer } from "@/schemas/matches.ts";
import type { ApiError } from "../api.ts";
import { nameInText } from "../ui/player_words.ts";

export function seatName({ seats }: MatchSummary, seat: Seat): string {
  const taken = seats[seat];
  if (!taken) return `Player ${seat + 1}`;
  return taken.player ? nameInText(taken.player) : "A former player";
}

/** The state of play in a few words, and then its cause. `you` is null for a spectator. */
export function describeStatus(
  match: MatchSummary,
  you: Seat | null,
  toMove: Seat | null,
): [headline: string, cause: string] {
  if (match.status === "waiting") return ["Waiting for a player", ""];
  if (match.status === "aborted") return ["Called off", "It counts for nothing."];
  if (match.result) return describeResult(match, match.result, you);
  if (toMove === null) return ["Checking the result…", ""];
  if (you === null) return [`${seatName(match, toMove)} to move`, ""];
  return [toMove === you ? "Your move" : "Their move", ""];
}

function describeResult(
  match: MatchSummary,
  { winner, reason }: MatchResult,
  you: Seat | null,
): [string, string] {
  if (winner === null) return ["Draw", reason === "agreed" ? "By agreement." : ""];
  const loser = otherSeat(winner) === you ? "You" : seatName(match, otherSeat(winner));
  const deed =
    { resigned: "resigned", time: "ran out of time", left: "left", rules: "", agreed: "" }[reason];
  return [
    winner === you ? "You win" : `${seatName(match, winner)} wins`,
    deed && `${loser} ${deed}.`,
  ];
}

export const OFFER_WORDS: Record<Offer, { own: string; theirs: string }> = {
  draw: { own: "You have offered a draw.", theirs: "offers a draw." },
  takeback: { own: "You have asked to take back.", theirs: "asks to take back a move." },
  rematch: { own: "You have asked for a rematch.", theirs: "wants a rematch." },
};

const FAILURES: Partial<Record<ApiError["code"], string>> = {
  conflict: "The match had moved on. This is how it stands now.",
  not_your_turn: "It was not your move.",
  match_over: "The match was already over.",
  match_full: "Someone else took the seat first. You are watching.",
  unauthorized: "This browser is no longer signed in as that player.",
};

export function describeFailure({ code, message }: ApiError): string {
  return FAILURES[code] ?? message;
}

/** As on a chess clock, with tenths at the very end, or else in days and hours. */
export function formatClock(ms: number): string {
  const hours = Math.floor(ms / 3_600_000);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  const time = new Date(ms).toISOString();
  return time.slice(hours > 0 ? 11 : 14, ms < 10_000 ? 21 : 19).replace(/^0/, "");
}
