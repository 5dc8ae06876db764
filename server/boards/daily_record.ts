// Streaks and medals are read from the daily boards, so they follow bans and hidden runs.
// Only people's boards count.

import { addDays, DAY_MS, dayOf, lastClosedDay } from "@/core/calendar.ts";
import { type BoardRange, countPlaces, listEnteredDays } from "@/db/daily_entries.ts";
import type { Streak } from "@/schemas/boards.ts";
import type { Arcade } from "../arcade.ts";
import { boardKey, boardOn } from "./boards.ts";
import { DAILY_MODES } from "./modes.ts";

const FIRST_DAY = dayOf(0);
const MEDAL_RANKS = 3;

function dailyBoardsUpTo(lastDay: string): BoardRange[] {
  return DAILY_MODES.map(({ game, mode }) => ({
    first: boardKey(boardOn(game, mode, "day", FIRST_DAY)),
    last: boardKey(boardOn(game, mode, "day", lastDay)),
  }));
}

/** Any game's challenge counts for its day. A streak lasts until a whole day has been missed. */
export async function readStreak(arcade: Arcade, playerId: string): Promise<Streak> {
  const today = dayOf(arcade.now());
  const days = await listEnteredDays(arcade.db, playerId, dailyBoardsUpTo(today));
  const lengths: number[] = [];
  let later = Infinity;
  for (const time of days.map(Date.parse)) {
    if (later - time === DAY_MS) lengths[lengths.length - 1] += 1;
    else lengths.push(1);
    later = time;
  }
  const playedToday = days[0] === today;
  const lasts = playedToday || days[0] === addDays(today, -1);
  return { current: lasts ? lengths[0] : 0, longest: Math.max(0, ...lengths), playedToday };
}

/** How many the player has of gold, silver and bronze. A day gives them once it has closed. */
export function readMedals(arcade: Arcade, playerId: string): Promise<number[]> {
  const boards = dailyBoardsUpTo(lastClosedDay(arcade.now()));
  return countPlaces(arcade.db, playerId, boards, MEDAL_RANKS);
}
