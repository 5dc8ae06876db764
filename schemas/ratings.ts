import * as v from "valibot";
import { BoardQuery } from "./boards.ts";
import { Count, described, Id, queryInteger, Time } from "./common.ts";
import { Player, Who, WhoQuery } from "./players.ts";

export const RatingQuery = v.strictObject({
  game: v.optional(described(Id, "Defaults to the first game that has matches.")),
  mode: v.optional(described(Id, "Defaults to the game's first match mode.")),
  who: WhoQuery,
  limit: v.optional(described(queryInteger(1, 100), "Defaults to 10.")),
  cursor: v.optional(described(
    v.pipe(
      v.string(),
      v.regex(/^-?\d{1,5}\.[\w-]{1,64}$/, "must be the `next` of an earlier page"),
    ),
    "The previous page's `next`.",
  )),
  around: BoardQuery.entries.around,
});
export type RatingQuery = v.InferOutput<typeof RatingQuery>;

/** Pages ignore what they do not know. */
export const RatingPageQuery = v.object(RatingQuery.entries);

export const RatingEntry = v.object({
  rank: described(Count, "Equal ratings share a rank: 1, 2, 2, 4."),
  player: Player,
  rating: v.number(),
  games: described(Count, "Rated matches played."),
});
export type RatingEntry = v.InferOutput<typeof RatingEntry>;

export const RatingPage = v.object({
  game: Id,
  mode: Id,
  who: Who,
  total: Count,
  entries: v.array(RatingEntry),
  next: v.nullable(v.string()),
});
export type RatingPage = v.InferOutput<typeof RatingPage>;

/** One player's rating in one mode. */
export const PlayerRating = v.object({
  game: Id,
  mode: Id,
  rating: v.number(),
  deviation: v.number(),
  provisional: v.boolean(),
  games: Count,
  history: described(
    v.array(v.object({ match: Id, rating: v.number(), change: v.number(), at: Time })),
    "The rating after each match, oldest first.",
  ),
});
export type PlayerRating = v.InferOutput<typeof PlayerRating>;
