import * as v from "valibot";
import { type Entry, LinkedEntry } from "./boards.ts";
import { Count, Day, described, Id, queryInteger, SLOTS_PER_GAME, Time } from "./common.ts";
import { ScreenKey } from "./contests.ts";
import { Player } from "./players.ts";
import { Challenger } from "./races.ts";

const MAX_INPUT_LENGTH = 8;

export const Options = v.record(v.string(), v.union([v.string(), v.number()]), "must be an object");

const INPUT_RULE = `a list of at most ${MAX_INPUT_LENGTH} whole numbers`;
const INPUT_JSON = { type: "array", maxItems: MAX_INPUT_LENGTH, items: { type: "integer" } };

function isInput(input: unknown): boolean {
  return Array.isArray(input) && input.length <= MAX_INPUT_LENGTH &&
    input.every(Number.isSafeInteger);
}

export const Input = v.pipe(
  v.custom<number[]>(isInput, `must be ${INPUT_RULE}`),
  v.metadata(INPUT_JSON),
);

// One check for the whole list: a schema for each number would take longer than the replay itself.
export const Inputs = v.pipe(
  v.custom<number[][]>(
    (inputs) => Array.isArray(inputs) && inputs.every(isInput),
    `must be a list of inputs, each ${INPUT_RULE}`,
  ),
  v.metadata({ type: "array", items: INPUT_JSON }),
);

export const Outcome = v.picklist(["won", "lost", "drawn"]);

export const StartRequest = v.strictObject({
  game: Id,
  mode: Id,
  options: v.optional(described(Options, "As listed by /api/games.")),
  key: v.optional(described(Id, "The same key again returns the same run.")),
  rival: v.optional(
    described(Id, "A finished run to race, on its seed and options and on no board."),
  ),
  contest: v.optional(
    described(Id, "Makes it a try at this contest's round of the game and mode."),
  ),
  practice: v.optional(
    described(Day, "Of a daily mode: a closed day of the past year, to play on no board."),
  ),
  replace: v.optional(described(Id, "An unfinished run to abandon, whose slot this one takes.")),
  replaceAt: v.optional(described(Count, "Replace it only while this is its `inputCount`.")),
});
export type StartRequest = v.InferOutput<typeof StartRequest>;

export const AppendRequest = v.strictObject({
  run: Id,
  from: described(
    Count,
    "The position in the log of the first of `inputs`: the last `inputCount`.",
  ),
  inputs: described(Inputs, "Each in the form that the run's mode takes."),
});
export type AppendRequest = v.InferOutput<typeof AppendRequest>;

export const LoadQuery = v.strictObject({
  game: Id,
  mode: v.optional(Id),
  slot: v.optional(queryInteger(1, SLOTS_PER_GAME)),
});
export type LoadQuery = v.InferOutput<typeof LoadQuery>;

/** Pages ignore what they do not know: links gather tracking parameters on their way. */
export const PlayQuery = v.object({
  ...v.omit(LoadQuery, ["game"]).entries,
  run: v.optional(Id),
});

export const AbandonQuery = v.strictObject({
  run: Id,
  at: v.optional(
    described(queryInteger(0, 2 ** 31 - 1), "Abandon it only while this is its `inputCount`."),
  ),
});
export type AbandonQuery = v.InferOutput<typeof AbandonQuery>;

export const SaveSummary = v.object({
  run: Id,
  game: Id,
  mode: Id,
  options: Options,
  slot: described(v.nullable(Count), "From 1. Null once the run is finished."),
  seed: v.string(),
  day: described(v.nullable(v.string()), "Of a daily run: the UTC day of its seed."),
  rival: described(v.nullable(Id), "Of a race: the run that it is against."),
  contest: described(v.nullable(Id), "Of a try: its contest."),
  practice: described(v.nullable(Day), "Of practice: the earlier day whose seed it has."),
  expired: described(v.boolean(), "A daily run that it is too late to rank."),
  inputCount: Count,
  steps: Count,
  playMs: Count,
  score: Count,
  summary: v.string(),
  savedAt: Time,
});
export type SaveSummary = v.InferOutput<typeof SaveSummary>;

export const Save = v.object({
  ...SaveSummary.entries,
  state: v.unknown(),
  stateVersion: described(Count, "Rises when the shape of `state` changes."),
});
export type Save = v.InferOutput<typeof Save>;

export const StartedRun = v.object({
  ...Save.entries,
  token: v.optional(described(v.string(), "Only when the request created a player.")),
});
export type StartedRun = v.InferOutput<typeof StartedRun>;

export const OwnRunQuery = v.strictObject({
  include: v.optional(described(v.literal("inputs", "must be inputs"), "Adds the log.")),
});

export const OwnRun = v.object({
  ...Save.entries,
  outcome: v.nullable(Outcome),
  inputs: v.optional(Inputs),
});
export type OwnRun = v.InferOutput<typeof OwnRun>;

export const ListedSave = v.object({
  ...SaveSummary.entries,
  key: described(v.nullable(v.string()), "The `key` that it was started with."),
});
export type ListedSave = v.InferOutput<typeof ListedSave>;

export const SaveList = v.object({ saves: v.array(ListedSave), today: v.string() });
export type SaveList = v.InferOutput<typeof SaveList>;

export const SaveQuery = v.object({
  include: v.optional(described(v.literal("state", "must be state"), "Adds the run's state.")),
});
export type SaveQuery = v.InferOutput<typeof SaveQuery>;

export const SaveReceipt = v.object({
  ...v.pick(Save, ["run", "game", "mode", "inputCount", "score", "savedAt"]).entries,
  state: v.optional(described(v.unknown(), "Only with `include=state`.")),
});
export type SaveReceipt = v.InferOutput<typeof SaveReceipt>;

export const RunResult = v.object({
  run: Id,
  outcome: Outcome,
  score: Count,
  rank: described(v.nullable(Count), "The player's place, by their best run. Null if unranked."),
  late: described(v.boolean(), "A daily run or a contest's try that arrived too late to count."),
  rival: v.optional(described(v.object({ score: Count, beaten: v.boolean() }), "Of a race.")),
  top: v.array(LinkedEntry),
  player: Player,
});
export type RunResult = v.InferOutput<typeof RunResult>;

/** A result, without what depends on the arcade's address. */
export type Verdict = Omit<RunResult, "top"> & { top: Entry[] };

/** Like a page, it ignores what it does not know. */
export const ReplayQuery = v.object({ key: v.optional(ScreenKey) });

export const Replay = v.object({
  ...v.pick(Save, ["run", "game", "mode", "options", "seed", "steps", "playMs", "score"]).entries,
  outcome: Outcome,
  summary: v.string(),
  finishedAt: Time,
  player: Player,
  url: described(v.string(), "The run's page, where it can be raced or watched."),
  challengers: described(v.array(Challenger), "The ten who raced it best, each with their best."),
  inputs: Inputs,
});
export type Replay = v.InferOutput<typeof Replay>;
