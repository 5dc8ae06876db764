import { addDays, dayOf } from "@/core/calendar.ts";
import { topsOfBoards } from "@/db/board_tops.ts";
import type { NamedEntry } from "@/db/entries.ts";
import type { Stretch } from "@/db/stretches.ts";
import type { Ranking } from "@/schemas/boards.ts";
import type { Arcade } from "../arcade.ts";
import { findMode, GAME_INFOS } from "../games.ts";
import { boardKey, boardOn, findDailyDays, toRanking } from "./boards.ts";
import { DAILY_MODES, RANKED_MODES } from "./modes.ts";

const LEADERS_SHOWN = 3;

const selectTops = topsOfBoards(RANKED_MODES.length + 2 * DAILY_MODES.length, LEADERS_SHOWN);

export interface Leaders {
  /** For each game in the catalog's order, its fullest all-time board. Null if all are empty. */
  games: (Ranking | null)[];
  challenges: { today: Ranking; yesterday: Ranking }[];
}

/** Who leads every game and daily challenge, in two queries at most. */
export async function readLeaders(arcade: Arcade): Promise<Leaders> {
  const now = arcade.now();
  const day = dayOf(now);
  const boards = [
    ...RANKED_MODES.map(({ game, mode }) => boardOn(game, mode, "all", day)),
    ...DAILY_MODES.flatMap(({ game, mode }) =>
      [day, addDays(day, -1)].map((date) => boardOn(game, mode, "day", date))
    ),
  ];
  const rows = await selectTops(arcade.db, boards.map(boardKey));
  const tops = boards.map((board) => ({
    board,
    ...stretchFromTop(rows.filter((row) => row.board === boardKey(board))),
  }));
  const days = await findDailyDays(arcade.db, tops, now);
  const rankings = tops.map((top) => toRanking(top, LEADERS_SHOWN, days, now));
  const daily = rankings.splice(RANKED_MODES.length);
  return {
    games: GAME_INFOS.map(({ id }) => fullest(rankings.filter(({ game }) => game === id))),
    challenges: DAILY_MODES.map((_, n) => ({ today: daily[2 * n], yesterday: daily[2 * n + 1] })),
  };
}

/** Nobody is above the top, and every tie that bears on its ranks is among its rows. */
function stretchFromTop(rows: (NamedEntry & { total: number })[]): Stretch {
  const tied = rows.filter(({ score }) => score === rows[0].score).length;
  return { rows, standing: { above: 0, tied, total: rows[0]?.total ?? 0 } };
}

/** A daily mode comes last, since its runs are on different fields. */
function fullest(rankings: Ranking[]): Ranking | null {
  const isDaily = ({ game, mode }: Ranking): number => Number(findMode(game, mode).daily === true);
  return rankings.filter(({ total }) => total > 0)
    .sort((a, b) => isDaily(a) - isDaily(b) || b.total - a.total).at(0) ?? null;
}
