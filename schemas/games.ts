import * as v from "valibot";
import { Id } from "./common.ts";
import { Options } from "./runs.ts";

const Option = v.object({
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

const Mode = v.object({
  id: Id,
  title: v.string(),
  description: v.string(),
  ranked: v.boolean(),
  daily: v.optional(v.boolean()),
  options: v.optional(v.array(Option)),
});

const Versus = v.object({
  ...v.pick(Mode, ["id", "title", "description", "options"]).entries,
  ratedOptions: v.optional(Options),
});

export const GameList = v.object({
  games: v.array(v.object({
    id: Id,
    title: v.string(),
    description: v.string(),
    accent: v.string(),
    modes: v.array(Mode),
    featured: v.optional(Id),
    versus: v.optional(v.array(Versus)),
  })),
});

export const Health = v.object({ status: v.literal("ok") });
