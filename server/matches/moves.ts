import { sameNumbers } from "@/core/run.ts";
import type { Seat } from "@/core/versus.ts";
import type { OwnedToken } from "@/db/tokens.ts";
import type { MoveRequest } from "@/schemas/matches.ts";
import type { Arcade } from "../arcade.ts";
import { Refusal } from "../refusal.ts";
import { changeStreamedMatch } from "./changes.ts";
import { appendMove } from "./log.ts";
import { isOver, seatOf, type StoredMatch } from "./stored_match.ts";
import { markSeen } from "./timing.ts";

export function makeMove(
  arcade: Arcade,
  id: string,
  { hash, playerId }: OwnedToken,
  request: MoveRequest,
): Promise<StoredMatch> {
  return changeStreamedMatch(arcade, id, hash, (match, now) => {
    const seat = requireSeat(match, playerId);
    const { movers, toMove, takebacks } = match.progress;
    const { from, input } = request;
    if (movers[from] === `${seat}` && sameNumbers(JSON.parse(match.inputs)[from], input)) {
      return false;
    }
    if (isOver(match)) throw matchOver();
    if (match.status === "waiting") throw new Refusal("not_your_turn", "Nobody has joined yet.");
    if ((request.takebacks ?? takebacks) !== takebacks) {
      throw new Refusal("conflict", "A turn has been taken back since this move was made.");
    }
    if (from !== movers.length) {
      throw new Refusal(
        "conflict",
        `The log holds ${movers.length} inputs, so none can go at ${from}.`,
      );
    }
    if (seat !== toMove) throw new Refusal("not_your_turn", "It is the other player's turn.");
    appendMove(match, input, now);
    markSeen(match, seat, now);
    return true;
  });
}

export function requireSeat(match: StoredMatch, playerId: string): Seat {
  const seat = seatOf(match, playerId);
  if (seat === null) throw new Refusal("forbidden", "You have no seat in this match.");
  return seat;
}

export function matchOver(): Refusal {
  return new Refusal("match_over", "This match is over.");
}
