import * as v from "valibot";
import { Count, described, Id, Time } from "./common.ts";
import { Name, Player } from "./players.ts";

export const CONTEST_LIMITS = {
  rounds: 8,
  tries: 100,
  members: 500,
  titleLength: 60,
  /** How far ahead a contest may end. */
  days: 366,
  /** How many one organiser may keep. */
  contests: 100,
  /** How much longer than the contest a try may last. */
  graceMinutes: 10,
  /** How many of the first standings an event holds, unless it is the organiser's. */
  eventStandings: 40,
} as const;

const { rounds: MAX_ROUNDS, tries: MAX_TRIES, titleLength: MAX_TITLE } = CONTEST_LIMITS;

/** Every rule of a name's but its length. */
const TEXT_RULES = Name.pipe.slice(1).filter(({ kind, type }) =>
  kind !== "metadata" && !type.startsWith("max_")
) as v.GenericPipeAction<string, string>[];

const TITLE_TOO_LONG = `must have at most ${MAX_TITLE} characters`;
const MAX_TITLE_CODE_UNITS = 600;

export const Title = v.pipe(
  v.pipe(
    v.pipe(v.string("must be text"), v.maxLength(MAX_TITLE_CODE_UNITS, TITLE_TOO_LONG)),
    ...TEXT_RULES,
  ),
  v.maxGraphemes(MAX_TITLE, TITLE_TOO_LONG),
  v.metadata({ type: "string", minLength: 1, maxLength: MAX_TITLE_CODE_UNITS }),
  v.description(`1 to ${MAX_TITLE} visible characters in any script.`),
);

function isMoment(text: string): boolean {
  if (text === "now") return true;
  const day = text.match(/^(\d{4}-\d\d-\d\d)T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/)?.[1];
  // Dates roll over: 31 April would be read as 1 May.
  return day !== undefined && !isNaN(Date.parse(text)) && new Date(day).toJSON().startsWith(day);
}

const Moment = v.pipe(
  v.string("must be text"),
  v.check(isMoment, 'must be "now", or a time with its zone, such as 2030-05-17T14:30:00Z'),
  v.description('An ISO 8601 time with its zone, or "now".'),
);

const Flag = v.boolean("must be true or false");

const TRIES_RULE = `must be a whole number from 1 to ${MAX_TRIES}`;
const ROUNDS_RULE = `must be a list of 1 to ${MAX_ROUNDS} rounds`;

export const Round = v.strictObject({ game: Id, mode: Id });
export type Round = v.InferOutput<typeof Round>;

export const ContestRequest = v.strictObject({
  title: Title,
  rounds: v.pipe(
    v.array(Round, ROUNDS_RULE),
    v.minLength(1, ROUNDS_RULE),
    v.maxLength(MAX_ROUNDS, ROUNDS_RULE),
    v.description("Each a different ranked mode."),
  ),
  startsAt: v.optional(described(Moment, "Defaults to now.")),
  endsAt: Moment,
  tries: v.optional(v.nullable(v.pipe(
    v.number(TRIES_RULE),
    v.integer(TRIES_RULE),
    v.minValue(1, TRIES_RULE),
    v.maxValue(MAX_TRIES, TRIES_RULE),
    v.description("For each round. Without it there is no limit."),
  ))),
  madeUpNames: v.optional(described(Flag, "Members are given names, and cannot choose them.")),
  key: v.optional(described(Id, "The same key again returns the same contest.")),
});
export type ContestRequest = v.InferOutput<typeof ContestRequest>;

export const ContestChange = v.strictObject({
  title: v.optional(Title),
  startsAt: v.optional(described(Moment, 'Until it has started. "now" starts it.')),
  endsAt: v.optional(described(Moment, '"now" ends it. A later time opens it again.')),
  locked: v.optional(described(Flag, "Nobody new can join.")),
  madeUpNames: v.optional(described(Flag, "For those who join from now on.")),
});
export type ContestChange = v.InferOutput<typeof ContestChange>;

export const RepeatRequest = v.strictObject({
  title: v.optional(described(Title, "Defaults to the same.")),
  startsAt: v.optional(described(Moment, "Defaults to now.")),
  endsAt: v.optional(described(Moment, "Defaults to the length that was first planned.")),
});
export type RepeatRequest = v.InferOutput<typeof RepeatRequest>;

const Code = v.pipe(
  v.string("must be text"),
  v.maxLength(64, "must have at most 64 characters"),
  v.description("Spaces and dashes do not matter."),
);

export const CodeQuery = v.strictObject({ code: Code });

export const JoinRequest = v.strictObject({
  code: Code,
  name: v.optional(described(Name, "Shown inside this contest alone. Defaults to your own.")),
});
export type JoinRequest = v.InferOutput<typeof JoinRequest>;

export const GiveBackRequest = v.strictObject({
  round: described(Count, "Its position in `rounds`, from 0."),
  triesLeft: v.optional(described(Count, "Give it back only while the member has this many.")),
});
export type GiveBackRequest = v.InferOutput<typeof GiveBackRequest>;

export const ScreenKey = described(Id, "A contest's `screenKey`, in place of credentials.");

export const ContestQuery = v.strictObject({
  key: v.optional(ScreenKey),
  format: v.optional(v.picklist(["json", "csv"], "must be json or csv")),
});

export const ContestStatus = v.picklist(["upcoming", "open", "finished"]);
export type ContestStatus = v.InferOutput<typeof ContestStatus>;

export const ContestRole = v.picklist(["organiser", "member", "screen"]);
export type ContestRole = v.InferOutput<typeof ContestRole>;

export const RoundResult = v.object({ score: Count, rank: Count, points: Count, run: Id });
export type RoundResult = v.InferOutput<typeof RoundResult>;

export const Standing = v.object({
  rank: described(Count, "Equal points share a rank."),
  player: described(Player, "With their name in this contest."),
  points: Count,
  rounds: v.array(v.nullable(RoundResult)),
});
export type Standing = v.InferOutput<typeof Standing>;

export const Member = v.object({
  player: described(Player, "With their name in this contest."),
  nameLocked: described(v.boolean(), "The name was made up, or set by the organiser."),
  rounds: v.array(v.object({
    triesSpent: Count,
    triesLeft: described(v.nullable(Count), "Null if there is no limit."),
    run: described(v.nullable(Id), "The try under way. It is spent already."),
  })),
});
export type Member = v.InferOutput<typeof Member>;

export const ContestSummary = v.object({
  contest: Id,
  url: v.string(),
  title: v.string(),
  status: ContestStatus,
  startsAt: Time,
  endsAt: Time,
  tries: described(v.nullable(Count), "For each round. Null if there is no limit."),
  rounds: v.array(v.object(Round.entries)),
  locked: v.boolean(),
  madeUpNames: v.boolean(),
  role: described(ContestRole, "The caller's. An organiser may join and play too."),
  serverTime: Time,
});
export type ContestSummary = v.InferOutput<typeof ContestSummary>;

/**
 * Also the data of a `contest` event. There, but for the organiser, `standings` holds the first 40,
 * and a member's own with the nearest one that has more points; `unranked` holds the newest 40.
 */
export const Contest = v.object({
  ...ContestSummary.entries,
  final: described(v.boolean(), "It has finished, and no try that could count is under way."),
  finalBy: described(Time, "When the tries under way at the end run out of time."),
  memberCount: Count,
  playingCount: described(Count, "How many members have a try under way."),
  standings: described(v.array(Standing), "The members who have a result, best first."),
  unranked: described(v.array(Player), "The members who have none yet, in order of joining."),
  next: described(v.nullable(Id), "The contest that repeats this one. It has the same screen key."),
  you: described(v.nullable(Member), "Null unless the caller has joined."),
  code: v.optional(described(v.string(), "Nine digits. For the organiser and the screen.")),
  joinUrl: v.optional(described(v.string(), "For the organiser and the screen.")),
  screenKey: v.optional(described(v.string(), "For the organiser. It reads, and changes nothing.")),
  screenUrl: v.optional(described(v.string(), "For the organiser.")),
  members: v.optional(described(v.array(Member), "For the organiser, in order of joining.")),
  token: v.optional(described(v.string(), "Only when the request created a player.")),
});
export type Contest = v.InferOutput<typeof Contest>;

export const ContestList = v.object({ contests: v.array(ContestSummary) });
export type ContestList = v.InferOutput<typeof ContestList>;

/** What a code leads to. */
export const ContestPreview = v.object({
  ...v.omit(ContestSummary, ["role"]).entries,
  role: described(v.nullable(ContestRole), "Null for someone who is not in it."),
  name: described(v.nullable(v.string()), "The caller's name in it, if they have joined."),
  refusal: described(
    v.nullable(v.string()),
    "Why the caller cannot join, in words for a player. Null if they can, or have.",
  ),
});
export type ContestPreview = v.InferOutput<typeof ContestPreview>;

/** In a player's export. */
export const ContestRecord = v.object({
  ...v.omit(ContestSummary, ["url", "role", "serverTime"]).entries,
  organiser: v.boolean(),
  member: v.nullable(v.object({
    name: described(v.nullable(v.string()), "Null if it is the player's own."),
    joinedAt: Time,
    removed: v.boolean(),
    tries: v.array(v.object({
      run: Id,
      round: Count,
      startedAt: Time,
      score: v.nullable(Count),
      givenBack: v.boolean(),
      removed: v.boolean(),
    })),
  })),
});
export type ContestRecord = v.InferOutput<typeof ContestRecord>;
