// How a match begins: by a link, by name, or by quick pairing.

import { randomInt } from "node:crypto";
import { IllegalMove } from "@/core/mode.ts";
import { drawSeed } from "@/core/random.ts";
import { SEATS } from "@/core/versus.ts";
import * as matches from "@/db/matches.ts";
import { findPlayer } from "@/db/players.ts";
import type { Db } from "@/db/tables.ts";
import type { Match, MatchRequest, PairingRequest } from "@/schemas/matches.ts";
import type { Player } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { findVersus, resolveOptions } from "../games.ts";
import { changePlayer, noSuchPlayer } from "../players/players.ts";
import { Refusal } from "../refusal.ts";
import { announce, changeMatch } from "./changes.ts";
import { readMatch } from "./reading.ts";
import { admitPlayer, bannedFromMatches, type MatchTerms, newMatch, takeSeat } from "./seating.ts";
import { fromRow, seatOf, type StoredMatch, toRow } from "./stored_match.ts";
import { toMatch } from "./views.ts";

/** Checks what a request asks for, and fills in the rest. */
export function termsOf(request: MatchRequest): MatchTerms {
  const { game, mode, clock = null, rated = false, listed = false } = request;
  const listing = findVersus(game, mode);
  const required = rated ? listing.ratedOptions ?? {} : {};
  const options = resolveOptions(listing, { ...required, ...request.options });
  const invalid = (detail: string): Refusal => new Refusal("invalid_request", detail);
  for (const [name, value] of Object.entries(required)) {
    if (options[name] !== value) throw invalid(`In a rated match, "${name}" must be ${value}.`);
  }
  try {
    // Only the rules know which options go together.
    listing.rules.start(drawSeed(crypto), options);
  } catch (error) {
    throw error instanceof IllegalMove ? invalid(`${error.message}.`) : error;
  }
  if (rated && !clock) throw invalid("A rated match needs a clock.");
  if (listed && request.opponent) throw invalid("A match with a named opponent cannot be listed.");
  return { game, mode, options, clock, rated: Number(rated), listed: Number(listed) };
}

export async function createMatch(
  arcade: Arcade,
  player: Player,
  request: MatchRequest,
  origin: string,
): Promise<Match> {
  const terms = termsOf(request);
  const key = request.key ? `${player.id} ${request.key}` : null;
  await arcade.timekeeper.ready();
  const match = await changePlayer(arcade, player.id, async (trx) => {
    const earlier = key && await matches.findMatchByKey(trx, key);
    return earlier ? fromRow(earlier) : invite(arcade, trx, player, terms, { ...request, key });
  });
  announce(arcade, match);
  return readMatch(arcade, match.id, player, origin);
}

/** Joins the oldest listed invitation that fits, or else opens one. */
export async function pairMatch(
  arcade: Arcade,
  player: Player,
  request: PairingRequest,
  origin: string,
): Promise<Match> {
  const terms = termsOf({ ...request, listed: true });
  const { game, mode, rated } = terms;
  const [options, clock] = [JSON.stringify(terms.options), JSON.stringify(terms.clock)];
  const wanted = { game, mode, options, clock, rated };
  await arcade.timekeeper.ready();
  while (true) {
    const match = await changePlayer(arcade, player.id, async (trx) => {
      await matches.lockTerms(trx, wanted);
      const open = await matches.findInvitation(trx, wanted, player.id, arcade.now());
      return open ? fromRow(open) : invite(arcade, trx, player, terms, { key: null });
    });
    announce(arcade, match);
    try {
      return await joinMatch(arcade, match.id, player, origin);
    } catch (error) {
      const wasTooLate = error instanceof Refusal &&
        (error.code === "match_full" || error.code === "match_over");
      if (!wasTooLate) throw error;
    }
  }
}

/** Changes nothing for a player who has a seat already. */
export async function joinMatch(
  arcade: Arcade,
  id: string,
  player: Player,
  origin: string,
): Promise<Match> {
  const joined = await changeMatch(arcade, id, async (match, now) => {
    if (seatOf(match, player.id) !== null) return false;
    const seat = SEATS.find((seat) => !match.progress.seats[seat]);
    if (seat === undefined) throw new Refusal("match_full", "Both seats are taken. You can watch.");
    if (match.status !== "waiting") throw new Refusal("match_over", "This invitation has ended.");
    if (match.opponentId && match.opponentId !== player.id) {
      throw new Refusal("forbidden", "This invitation is for another player.");
    }
    await takeSeat(
      arcade.db,
      match,
      seat,
      await admitPlayer(arcade.db, player.id, match, now),
      now,
    );
    return true;
  });
  return toMatch(joined, player, origin, arcade.now());
}

async function invite(
  arcade: Arcade,
  trx: Db,
  { id }: Player,
  terms: MatchTerms,
  { seat, opponent, key }: Pick<MatchRequest, "seat" | "opponent"> & Pick<StoredMatch, "key">,
): Promise<StoredMatch> {
  const now = arcade.now();
  const player = await admitPlayer(trx, id, terms, now, { inviting: true });
  const match = { ...newMatch(arcade, terms, now), key };
  if (opponent) {
    if (player.banned) throw bannedFromMatches();
    if (opponent === id) throw new Refusal("invalid_request", "You cannot invite yourself.");
    const invited = await findPlayer(trx, opponent);
    if (!invited || invited.banned) throw noSuchPlayer(opponent);
    match.opponentId = invited.id;
    match.opponentName = invited.name;
    match.opponentBot = invited.bot;
  }
  await takeSeat(trx, match, seat ?? SEATS[randomInt(2)], player, now);
  await matches.insertMatch(trx, toRow(match));
  return match;
}
