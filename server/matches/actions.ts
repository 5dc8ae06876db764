// All that a player can do in a match, other than move. Doing any of it twice is harmless.

import { isoTime } from "@/core/calendar.ts";
import { otherSeat, type Seat } from "@/core/versus.ts";
import type { ActionRequest, Match, Offer } from "@/schemas/matches.ts";
import type { Player } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { Refusal } from "../refusal.ts";
import { type Changed, changeMatch } from "./changes.ts";
import { lastTurnStart, takeBack } from "./log.ts";
import { matchOver, requireSeat } from "./moves.ts";
import { newRematch } from "./seating.ts";
import { isOver, playerIdsOf, type StoredMatch } from "./stored_match.ts";
import { abort, bothHaveMoved, finish, leavesAt, markSeen, presentUntil } from "./timing.ts";
import { toMatch } from "./views.ts";

/** A `here` that would add less than this to a player's presence is not written. */
const MIN_RENEWAL_MS = 5000;

interface Act {
  arcade: Arcade;
  match: StoredMatch;
  seat: Seat;
  now: number;
}

export async function actInMatch(
  arcade: Arcade,
  id: string,
  player: Player,
  request: ActionRequest,
  origin: string,
): Promise<Match> {
  const { action } = request;
  if (action === "say") await arcade.limits?.spend("phrase", player.id);
  if (action === "draw" || action === "takeback" || action === "rematch") {
    await arcade.limits?.spend("offer", player.id);
  }
  const after = await changeMatch(arcade, id, async (match, now) => {
    const isInvited = match.opponentId === player.id && match.progress.seats.includes(null);
    if (isInvited && action === "decline") return callOff(match);
    const seat = requireSeat(match, player.id);
    const wasUntil = presentUntil(match, seat);
    markSeen(match, seat, now);
    return await apply({ arcade, match, seat, now }, request) ||
      presentUntil(match, seat) - wasUntil >= MIN_RENEWAL_MS;
  });
  return toMatch(after, player, origin, arcade.now());
}

function apply(act: Act, request: ActionRequest): Changed | Promise<Changed> {
  const { match, seat, now } = act;
  const { progress } = match;
  switch (request.action) {
    case "here":
      return false;
    case "say":
      progress.said = { phrase: request.phrase, seat, at: isoTime(now) };
      return true;
    case "decline":
      return progress.offer !== null && withdrawOffer(match);
    case "abort":
      return callOff(match);
    case "resign":
      return resign(act);
    case "claim":
      return claim(act);
    case "draw":
      return draw(act);
    case "takeback":
      return takeback(act);
    case "rematch":
      return rematch(act);
  }
}

function callOff(match: StoredMatch): boolean {
  if (match.status === "aborted") return false;
  if (match.status === "finished") throw matchOver();
  if (bothHaveMoved(match)) {
    throw new Refusal("conflict", "Both players have moved. You can resign or offer a draw.");
  }
  abort(match);
  return true;
}

function resign({ match, seat, now }: Act): boolean {
  const { result } = match.progress;
  if (result?.reason === "resigned" && result.winner !== seat) return false;
  requirePlaying(match);
  finish(match, { winner: otherSeat(seat), reason: "resigned" }, now);
  return true;
}

function claim({ match, seat, now }: Act): boolean {
  const { result } = match.progress;
  if (result?.reason === "left" && result.winner === seat) return false;
  requirePlaying(match);
  if ((leavesAt(match, otherSeat(seat)) ?? Infinity) > now) {
    throw new Refusal("conflict", "The other player has not left.");
  }
  if (bothHaveMoved(match)) finish(match, { winner: seat, reason: "left" }, now);
  else abort(match);
  return true;
}

function draw(act: Act): boolean {
  const { match, now } = act;
  if (match.progress.result?.reason === "agreed") return false;
  requirePlaying(match);
  if (!isOffered(act, "draw")) return makeOffer(act, "draw");
  finish(match, { winner: null, reason: "agreed" }, now);
  return true;
}

function takeback(act: Act): boolean {
  const { match, seat, now } = act;
  requirePlaying(match);
  if (match.rated) throw new Refusal("conflict", "A rated match has no takebacks.");
  const isAgreed = isOffered(act, "takeback");
  const start = lastTurnStart(match, isAgreed ? otherSeat(seat) : seat);
  if (start === null) throw new Refusal("conflict", "You have made no move to take back.");
  if (!isAgreed) return makeOffer(act, "takeback");
  takeBack(match, start, now);
  return withdrawOffer(match);
}

async function rematch(act: Act): Promise<Changed> {
  const { arcade, match, now } = act;
  if (match.progress.rematch) return false;
  if (!isOver(match)) throw new Refusal("conflict", "This match is not over yet.");
  if (playerIdsOf(match).length < 2) {
    throw new Refusal("conflict", "There is nobody to play again.");
  }
  if (!isOffered(act, "rematch")) return makeOffer(act, "rematch");
  const next = await newRematch(arcade, match, now);
  match.progress.rematch = next.id;
  withdrawOffer(match);
  return next;
}

/** Whether the other seat has made this offer. */
function isOffered({ match: { progress: { offer } }, seat }: Act, kind: Offer): boolean {
  return offer?.kind === kind && offer.seat !== seat;
}

function makeOffer({ match: { progress }, seat }: Act, kind: Offer): boolean {
  if (progress.offer?.kind === kind) return false;
  progress.offer = { kind, seat };
  return true;
}

function withdrawOffer({ progress }: StoredMatch): true {
  progress.offer = null;
  return true;
}

function requirePlaying(match: StoredMatch): void {
  if (isOver(match)) throw matchOver();
  if (match.status === "waiting") throw new Refusal("conflict", "Nobody has joined yet.");
}
