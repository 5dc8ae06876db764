import * as v from "valibot";
import { PERIODS } from "@/core/calendar.ts";
import { Count, Day, described, Id, queryInteger, Time } from "./common.ts";
import { Player, ReplayLink, Who, WhoQuery } from "./players.ts";

const PeriodName = v.picklist(PERIODS, "must be all, week or day");

export const BoardQuery = v.strictObject({
  game: v.optional(described(Id, "Defaults to aircraft.")),
  mode: v.optional(described(Id, "Defaults to the game's first ranked mode.")),
  period: v.optional(
    described(
      PeriodName,
      "In UTC; weeks are ISO weeks. Defaults to all, or to day for a daily mode or with a date.",
    ),
  ),
  date: v.optional(described(Day, "An earlier day, or a day in an earlier week.")),
  who: WhoQuery,
  limit: v.optional(
    described(
      queryInteger(1, 100),
      "Entries on a page. Defaults to 10. With format=csv, `all` gives the whole board.",
    ),
  ),
  cursor: v.optional(described(
    v.pipe(v.string(), v.regex(/^[0-9a-f]{40}$/, "must be the `next` of an earlier page")),
    "The previous page's `next`.",
  )),
  around: v.optional(described(Id, "A player's id: the page centred on that player.")),
  format: v.optional(described(
    v.picklist(["json", "csv"], "must be json or csv"),
    "CSV has its next page in a Link header.",
  )),
});
export type BoardQuery = v.InferOutput<typeof BoardQuery>;

export const WholeBoardQuery = v.strictObject({
  ...v.pick(BoardQuery, ["game", "mode", "period", "date", "who"]).entries,
  limit: v.literal("all", "must be given once"),
  format: v.pipe(
    v.optional(v.string(), "json"),
    v.value("csv", "must be csv when the limit is all"),
  ),
});
export type WholeBoardQuery = v.InferOutput<typeof WholeBoardQuery>;

/** Pages ignore what they do not know: links gather tracking parameters on their way. */
export const BoardPageQuery = v.object(v.omit(BoardQuery, ["format"]).entries);

export const Entry = v.object({
  rank: described(Count, "Equal scores share a rank: 1, 2, 2, 4."),
  player: Player,
  score: Count,
  run: Id,
  ...ReplayLink.entries,
  finishedAt: Time,
});
export type Entry = v.InferOutput<typeof Entry>;

export const LinkedEntry = v.object({
  ...Entry.entries,
  url: described(v.string(), "The run's page, where it can be raced or watched."),
});
export type LinkedEntry = v.InferOutput<typeof LinkedEntry>;

export const BoardPage = v.object({
  game: Id,
  mode: Id,
  period: PeriodName,
  date: described(v.nullable(v.string()), "The period's first day."),
  who: Who,
  sealed: described(v.boolean(), "A daily challenge that is still open: its replays are withheld."),
  total: Count,
  entries: v.array(LinkedEntry),
  next: v.nullable(v.string()),
});
export type BoardPage = v.InferOutput<typeof BoardPage>;

/** A page of a board, without what depends on the arcade's address. */
export type Ranking = Omit<BoardPage, "entries"> & { entries: Entry[] };

/** Where one player stands on a mode's board. */
export type Place = Pick<Ranking, "game" | "mode" | "total"> & Pick<Entry, "rank" | "score">;

/** The leading run that the home page shows. */
export type FeaturedRun = Entry & Pick<Ranking, "game" | "mode">;

/** Days in a row with a ranked run in any daily challenge. */
export interface Streak {
  current: number;
  longest: number;
  playedToday: boolean;
}
