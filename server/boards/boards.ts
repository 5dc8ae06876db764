import { dailyIsOpen, dayOf, isoTime, type Period, periodStart } from "@/core/calendar.ts";
import { listPlaces, type NamedEntry, sortKeyOf, sortKeysUpFrom } from "@/db/entries.ts";
import { findRankedDays } from "@/db/ranked_runs.ts";
import type { Standing } from "@/db/score_counts.ts";
import { type Stretch, stretchAfter, stretchAround } from "@/db/stretches.ts";
import type { Db } from "@/db/tables.ts";
import type { BoardQuery, Ranking } from "@/schemas/boards.ts";
import type { Who } from "@/schemas/players.ts";
import type { Arcade } from "../arcade.ts";
import { findGame, findMode } from "../games.ts";
import { toPlayer } from "../players/views.ts";
import { Refusal } from "../refusal.ts";
import { replayLink } from "../runs/replay_links.ts";

const DEFAULT_LIMIT = 10;

export type Board = Pick<Ranking, "game" | "mode" | "period" | "date" | "who">;

export function boardOn(
  game: string,
  mode: string,
  period: Period,
  day: string,
  who: Who = "people",
): Board {
  return { game, mode, period, date: periodStart(period, day), who };
}

export function boardKey({ game, mode, period, date, who }: Board): string {
  return `${who === "bots" ? "bots:" : ""}${game}/${mode}/${period}/${date ?? ""}`;
}

/** The board that `query` asks for, with its defaults filled in. */
export function resolveBoard(arcade: Arcade, query: Pick<BoardQuery, keyof Board>): Board {
  const game = findGame(query.game);
  const ranked = game.modes.filter((mode) => mode.ranked);
  const mode = query.mode === undefined ? ranked[0] : findMode(game.id, query.mode);
  if (!mode.ranked) {
    const others = ranked.map(({ id }) => id).join(", ");
    throw new Refusal("invalid_request", `"${mode.id}" has no board. Ranked modes: ${others}.`);
  }
  const period = query.period ?? (mode.daily || query.date ? "day" : "all");
  return boardOn(game.id, mode.id, period, query.date ?? dayOf(arcade.now()), query.who);
}

/** It has one row more than a page, which tells whether there is a next one. */
type BoardStretch = Stretch & { board: Board };

export async function readBoard(arcade: Arcade, query: BoardQuery): Promise<Ranking> {
  const { cursor, around, limit = DEFAULT_LIMIT } = query;
  if (cursor && around) {
    throw new Refusal("invalid_request", 'Give "cursor" or "around", not both.');
  }
  const board = resolveBoard(arcade, query);
  const { rows, standing } = around
    ? await readAround(arcade.db, boardKey(board), around, limit)
    : await stretchAfter(arcade.db, {
      board: boardKey(board),
      sortKey: cursor ?? "",
      count: limit + 1,
    });
  const stretch = { board, rows, standing };
  const now = arcade.now();
  return toRanking(stretch, limit, await findDailyDays(arcade.db, [stretch], now), now);
}

export function toRanking(
  { board, rows, standing }: BoardStretch,
  limit: number,
  dailyDays: Map<string, string | null>,
  now: number,
): Ranking {
  const shown = rows.slice(0, limit);
  const bot = Number(board.who === "bots");
  const ranks = ranksOf(shown, standing);
  return {
    ...board,
    sealed: isSealed(board, now),
    total: standing.total,
    entries: shown.map(({ playerId, name, score, runId, finishedAt }, index) => ({
      rank: ranks[index],
      player: toPlayer(playerId, { name, bot }),
      score,
      run: runId,
      ...replayLink(runId, dailyDays.get(runId) ?? null, now),
      finishedAt: isoTime(finishedAt),
    })),
    next: rows.length > limit ? rows[limit - 1].sortKey : null,
  };
}

/** The days of the daily runs that may still be sealed. One finished at 00:30 may be yesterday's. */
export function findDailyDays(
  db: Db,
  stretches: BoardStretch[],
  now: number,
): Promise<Map<string, string | null>> {
  const daily = stretches.flatMap(({ board, rows }) =>
    findMode(board.game, board.mode).daily ? rows : []
  );
  const recent = daily.filter(({ finishedAt }) => dailyIsOpen(dayOf(finishedAt), now));
  return findRankedDays(db, recent.map(({ runId }) => runId));
}

function isSealed({ game, mode, period, date }: Board, now: number): boolean {
  const isChallenge = findMode(game, mode).daily === true && period === "day";
  return isChallenge && date !== null && dailyIsOpen(date, now);
}

/** The query for the page above `page`, or null at the top. */
export async function findPreviousPage(
  arcade: Arcade,
  page: Ranking,
  limit = DEFAULT_LIMIT,
): Promise<Pick<BoardQuery, "cursor"> | null> {
  const [first] = page.entries;
  if (!first) return page.total > 0 ? {} : null;
  const sortKey = sortKeyOf(first.score, Date.parse(first.finishedAt), first.run);
  const keys = await sortKeysUpFrom(arcade.db, boardKey(page), sortKey, limit + 2);
  const above = keys.filter((key) => key !== sortKey);
  return above.length > 0 ? { cursor: above.at(limit) } : null;
}

/** The player's place on a board, or null if they are not on it. */
export async function readRank(
  arcade: Arcade,
  board: Board,
  playerId: string,
): Promise<number | null> {
  const [place] = await listPlaces(arcade.db, playerId, [boardKey(board)]);
  return place ? place.above + 1 : null;
}

/** A full page with the player as near its middle as the board's ends allow, and the row after. */
async function readAround(
  db: Db,
  board: string,
  playerId: string,
  limit: number,
): Promise<Stretch> {
  const args = { board, playerId, before: Math.floor(limit / 2), count: limit + 1 };
  let stretch = await stretchAround(db, args);
  const missing = Math.min(limit, stretch.standing.total) - stretch.rows.length;
  if (missing > 0 && stretch.rows.length > 0) {
    stretch = await stretchAround(db, { ...args, before: args.before + missing });
  }
  if (stretch.rows.length > 0) return stretch;
  throw new Refusal("not_found", `Player "${playerId}" is not on this board.`);
}

/** `first` is the standing of the first row, whose ties may begin on an earlier page. */
function ranksOf(rows: NamedEntry[], first: Standing): number[] {
  let rank = first.above + 1;
  let nextRank = rank + first.tied;
  return rows.map((row, index) => {
    if (row.score !== rows[0].score) {
      if (row.score !== rows[index - 1].score) rank = nextRank;
      nextRank += 1;
    }
    return rank;
  });
}
