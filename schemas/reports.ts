import * as v from "valibot";
import { Id, Time } from "./common.ts";
import { Nonce } from "./players.ts";

export const REASONS = {
  rude: "It is rude or hateful",
  pretends: "It pretends to be someone else",
  personal: "It gives away private details",
  program: "A program played it",
  copied: "It copies someone else's run",
  bug: "It takes advantage of a bug",
} as const;
export type Reason = keyof typeof REASONS;

export const REASONS_FOR: Record<"name" | "run", Reason[]> = {
  name: ["rude", "pretends", "personal"],
  run: ["program", "copied", "bug"],
};

export const ReportQuery = v.object({ player: v.optional(Id), run: v.optional(Id) });
export type ReportQuery = v.InferOutput<typeof ReportQuery>;

export const ReportForm = v.object({ reason: v.string(), nonce: Nonce });

/** What a player's export holds of moderation. */
export const ModerationData = v.object({
  reportsMade: v.array(v.object({ player: Id, run: v.nullable(Id), reason: v.string(), at: Time })),
  hostChanges: v.array(v.object({
    action: v.string(),
    run: v.nullable(Id),
    before: v.record(v.string(), v.unknown()),
    after: v.record(v.string(), v.unknown()),
    at: Time,
  })),
});
export type ModerationData = v.InferOutput<typeof ModerationData>;
