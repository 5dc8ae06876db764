// What deleting or banning a player does to their matches.

import { otherSeat } from "@/core/versus.ts";
import { listMatches, type NamedMatchRow, UNFINISHED } from "@/db/matches.ts";
import type { Db } from "@/db/tables.ts";
import type { Arcade } from "../arcade.ts";
import { changeMatch } from "./changes.ts";
import { isOver, seatOf } from "./stored_match.ts";
import { abort, bothHaveMoved, finish } from "./timing.ts";

type Statuses = readonly typeof UNFINISHED[number][];

export async function findUnfinishedMatch(
  db: Db,
  playerId: string,
  statuses: Statuses = UNFINISHED,
): Promise<NamedMatchRow | undefined> {
  return (await listMatches(db, { statuses, playerId, viewerId: playerId, limit: 1 }))[0];
}

/** The player loses those in which both have moved, so leaving is no way to save a rating. */
export async function endMatchesOf(
  arcade: Arcade,
  playerId: string,
  statuses: Statuses = UNFINISHED,
): Promise<void> {
  while (true) {
    const found = await findUnfinishedMatch(arcade.db, playerId, statuses);
    if (!found) return;
    await changeMatch(arcade, found.id, (match, now) => {
      if (isOver(match)) return false;
      const seat = seatOf(match, playerId);
      if (seat === null || !bothHaveMoved(match)) abort(match);
      else finish(match, { winner: otherSeat(seat), reason: "left" }, now);
      return true;
    });
  }
}
