import { snapshot } from "@/db/database.ts";
import { boardRows, countBoard, findBoardKey, type Pool, type RatingBoard } from "@/db/ratings.ts";
import type { Db } from "@/db/tables.ts";
import type { Player, Who } from "@/schemas/players.ts";
import type { RatingPage, RatingQuery } from "@/schemas/ratings.ts";
import type { Arcade } from "../arcade.ts";
import { resolveMatchMode } from "../lobby/match_modes.ts";
import { toPlayer, whoOf } from "../players/views.ts";
import { Refusal } from "../refusal.ts";
import { RANKED_FOR_MS } from "./ratings.ts";

const DEFAULT_LIMIT = 10;

function boardOf(arcade: Arcade, { game, mode }: Pool, who: Who): RatingBoard {
  return { game, mode, bot: Number(who === "bots"), since: arcade.now() - RANKED_FOR_MS };
}

export function readRatingBoard(arcade: Arcade, query: RatingQuery): Promise<RatingPage> {
  const { cursor, around, limit = DEFAULT_LIMIT, who = "people" } = query;
  if (cursor && around) {
    throw new Refusal("invalid_request", 'Give "cursor" or "around", not both.');
  }
  const { game, mode } = resolveMatchMode(query);
  const pool = { game: game.id, mode: mode.id };
  const board = boardOf(arcade, pool, who);
  return snapshot(arcade.db, async (db) => {
    const total = await countBoard(db, board);
    const offset = around
      ? await offsetAround(db, board, around, limit, total)
      : await offsetAfter(db, board, cursor);
    const rows = await boardRows(db, board, offset, limit);
    // The first row's ties may begin on an earlier page.
    let rank = 1 + await countBoard(db, board, { rating: rows.at(0)?.rating ?? 0 });
    const entries = rows.map(({ playerId, name, rating, games }, index) => {
      if (index > 0 && rating !== rows[index - 1].rating) rank = offset + index + 1;
      return { rank, player: toPlayer(playerId, { name, bot: board.bot }), rating, games };
    });
    const last = offset + limit < total && rows[limit - 1];
    return { ...pool, who, total, entries, next: last ? `${last.rating}.${last.playerId}` : null };
  });
}

async function offsetAfter(db: Db, board: RatingBoard, cursor?: string): Promise<number> {
  if (!cursor) return 0;
  const [rating, playerId] = cursor.split(".");
  return await countBoard(db, board, { rating: Number(rating), playerId });
}

/** Puts the player as near the middle of a full page as the board's ends allow. */
async function offsetAround(
  db: Db,
  board: RatingBoard,
  playerId: string,
  limit: number,
  total: number,
): Promise<number> {
  const key = await findBoardKey(db, board, playerId);
  if (!key) throw new Refusal("not_found", `Player "${playerId}" is not on this board.`);
  const index = await countBoard(db, board, key) - 1;
  return Math.max(0, Math.min(index - Math.floor(limit / 2), total - limit));
}

/** The player's place among their kind, or null if they have none. */
export async function readRatingRank(
  arcade: Arcade,
  pool: Pool,
  player: Player,
): Promise<number | null> {
  const board = boardOf(arcade, pool, whoOf(player));
  const key = await findBoardKey(arcade.db, board, player.id);
  return key ? 1 + await countBoard(arcade.db, board, { rating: key.rating }) : null;
}
