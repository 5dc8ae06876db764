import * as v from "valibot";
import { type Phrase, PHRASES } from "@/core/live.ts";
import { Count, described, Id, queryInteger, Time } from "./common.ts";
import { ScreenKey } from "./contests.ts";
import { Player, Who } from "./players.ts";
import { Input, Inputs, Options } from "./runs.ts";

export const Seat = v.picklist([0, 1], "must be 0 or 1");

function wholeNumber(min: number, max: number) {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

export const Clock = v.union([
  v.strictObject({
    seconds: wholeNumber(5, 3 * 60 * 60),
    increment: v.optional(described(wholeNumber(0, 180), "Seconds added after each turn."), 0),
  }),
  v.strictObject({ days: described(wholeNumber(1, 14), "For each turn.") }),
], "must be {seconds, increment} with 5 to 10800 seconds, or {days} with 1 to 14");
export type Clock = v.InferOutput<typeof Clock>;

const Flag = v.boolean("must be true or false");

export const MatchRequest = v.strictObject({
  game: Id,
  mode: Id,
  options: v.optional(described(Options, "As listed by /api/games.")),
  clock: v.optional(described(Clock, "Without it there is none.")),
  seat: v.optional(described(Seat, "Yours. Seat 0 moves first. Without it, one is drawn.")),
  rated: v.optional(Flag),
  listed: v.optional(described(Flag, "Shows it in the lobby.")),
  opponent: v.optional(described(Id, "The only player who may join.")),
  key: v.optional(described(Id, "The same key again returns the same match.")),
});
export type MatchRequest = v.InferOutput<typeof MatchRequest>;

export const PairingRequest = v.pick(MatchRequest, ["game", "mode", "options", "clock", "rated"]);
export type PairingRequest = v.InferOutput<typeof PairingRequest>;

export const MoveRequest = v.strictObject({
  from: described(Count, "The match's `inputCount`."),
  input: described(Input, "In the form that the match's mode takes."),
  takebacks: v.optional(
    described(Count, "The match's `takebacks`, so that a late repeat cannot follow a takeback."),
  ),
});
export type MoveRequest = v.InferOutput<typeof MoveRequest>;

export const OFFERS = ["draw", "takeback", "rematch"] as const;
export type Offer = typeof OFFERS[number];

const PhraseId = v.picklist(Object.keys(PHRASES) as Phrase[], "must be one of the fixed phrases");

export const ActionRequest = v.variant("action", [
  v.strictObject({
    action: described(
      v.picklist([...OFFERS, "decline", "resign", "abort", "claim", "here"]),
      "The same offer from both seats is an agreement. `claim` wins against a player who has " +
        "left, and `here` shows that you have not, without an event stream.",
    ),
  }),
  v.strictObject({ action: v.literal("say"), phrase: PhraseId }),
], "must be draw, takeback, rematch, decline, resign, abort, claim, here or say");
export type ActionRequest = v.InferOutput<typeof ActionRequest>;

export const SeatView = v.object({
  player: described(v.nullable(Player), "Null once deleted or banned."),
  clockMs: described(v.nullable(Count), "Time left as of `serverTime`."),
  rating: described(v.nullable(v.number()), "At the start of a rated match."),
  provisional: v.boolean(),
  ratingChange: v.nullable(v.number()),
  present: v.boolean(),
  claimableAt: described(v.nullable(Time), "From then, unless it returns, this seat has left."),
  wins: described(v.number(), "In this match and those that it is a rematch of. A draw is a half."),
});
export type SeatView = v.InferOutput<typeof SeatView>;

export const MatchStatus = v.picklist(
  ["waiting", "playing", "finished", "aborted"],
  "must be waiting, playing, finished or aborted",
);

export const MatchResult = v.object({
  winner: v.nullable(Seat),
  reason: v.picklist(["rules", "resigned", "time", "agreed", "left"]),
});
export type MatchResult = v.InferOutput<typeof MatchResult>;

export const MatchSummary = v.object({
  match: Id,
  url: v.string(),
  version: described(Count, "Rises with every change."),
  game: Id,
  mode: Id,
  options: Options,
  clock: v.nullable(Clock),
  rated: v.boolean(),
  listed: v.boolean(),
  opponent: described(v.nullable(Player), "Who was invited by name."),
  status: MatchStatus,
  seats: v.tuple([v.nullable(SeatView), v.nullable(SeatView)]),
  toMove: v.nullable(Seat),
  clockRunning: described(v.boolean(), "Clocks start once each seat has moved."),
  abortsAt: described(v.nullable(Time), "When it is aborted, unless the next first move is made."),
  inputCount: Count,
  takebacks: Count,
  summary: v.string(),
  offer: v.nullable(v.object({ kind: v.picklist(OFFERS), seat: Seat })),
  said: described(
    v.nullable(v.object({ phrase: PhraseId, seat: Seat, at: Time })),
    "The latest phrase.",
  ),
  result: v.nullable(MatchResult),
  rematch: described(v.nullable(Id), "The next match."),
  createdAt: Time,
  serverTime: Time,
});
export type MatchSummary = v.InferOutput<typeof MatchSummary>;

export const Match = v.object({
  ...MatchSummary.entries,
  seed: v.string(),
  inputs: Inputs,
  state: v.unknown(),
  you: described(v.nullable(Seat), "The caller's seat."),
  token: v.optional(described(v.string(), "Only when the request created a player.")),
});
export type Match = v.InferOutput<typeof Match>;

/** The data of a `match` event. */
export const MatchUpdate = v.object({
  ...MatchSummary.entries,
  from: described(Count, "The log is what you had before this position, and then `inputs`."),
  inputs: Inputs,
});
export type MatchUpdate = v.InferOutput<typeof MatchUpdate>;

export const MatchQuery = v.strictObject({
  status: v.optional(MatchStatus),
  game: v.optional(Id),
  player: v.optional(Id),
  limit: v.optional(described(queryInteger(1, 100), "Defaults to 20.")),
  cursor: v.optional(described(Id, "The previous page's `next`.")),
});
export type MatchQuery = v.InferOutput<typeof MatchQuery>;

export const MatchList = v.object({ matches: v.array(MatchSummary), next: v.nullable(v.string()) });
export type MatchList = v.InferOutput<typeof MatchList>;

export const EventQuery = v.strictObject({
  match: v.optional(described(Id, "Sends `match` at once, and whenever that match changes.")),
  contest: v.optional(described(Id, "Sends `contest` at once, and whenever that contest changes.")),
  key: v.optional(ScreenKey),
  me: v.optional(described(
    v.literal("true", "must be true"),
    "Sends `invited` and `turn`, each with a match's summary, when you are invited or to move.",
  )),
  who: v.optional(described(
    Who,
    "Sends `record` when one of them enters a top ten. With no query at all, it is people.",
  )),
});
export type EventQuery = v.InferOutput<typeof EventQuery>;
