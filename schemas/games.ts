import * as v from "valibot";
import { described, Id } from "./common.ts";
import { Inputs, Options } from "./runs.ts";

export const ModeOption = v.object({
  id: Id,
  title: v.string(),
  choices: v.array(
    v.object({
      value: v.union([v.string(), v.number()]),
      title: v.string(),
      description: v.optional(v.string()),
      requires: v.optional(Options),
    }),
  ),
});

const JsonSchema = v.record(v.string(), v.unknown());

const ANY_MODE = {
  id: Id,
  title: v.string(),
  description: v.string(),
  options: v.optional(described(v.array(ModeOption), "Each one's first choice is its default.")),
  howToPlay: v.string(),
  sizes: described(
    v.record(v.string(), v.number()),
    "The lengths, times and limits that the state does not hold.",
  ),
  tables: v.optional(described(v.record(v.string(), v.unknown()), "More of the rules' numbers.")),
  schemas: described(
    v.object({ input: JsonSchema, options: JsonSchema, state: JsonSchema }),
    "JSON Schemas, each complete in itself.",
  ),
  example: described(
    v.object({ seed: v.string(), options: Options, inputs: Inputs, state: v.unknown() }),
    "The state that these inputs lead to.",
  ),
};

export const RunMode = v.object({
  ...ANY_MODE,
  ranked: described(v.boolean(), "Whether it has a board."),
  daily: v.optional(described(v.boolean(), "Everyone plays the same seed for one UTC day.")),
  realTime: described(v.boolean(), "Its steps take time, and an input begins with their number."),
});

export const MatchMode = v.object({
  ...ANY_MODE,
  ratedOptions: v.optional(described(Options, "What a rated match must have.")),
});

export const Game = v.object({
  id: Id,
  title: v.string(),
  description: v.string(),
  accent: v.string(),
  modes: v.array(RunMode),
  featured: v.optional(described(Id, "The mode to offer a newcomer, if not the first.")),
  versus: v.optional(v.array(MatchMode)),
});

export const GameList = v.object({ games: v.array(Game) });
export type GameList = v.InferOutput<typeof GameList>;

export const Health = v.object({ status: v.literal("ok") });
