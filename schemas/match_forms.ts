// The forms that begin a match. They are plain HTML, so every field is text.

import * as v from "valibot";
import { Id } from "./common.ts";
import type { Clock } from "./matches.ts";

/** The first is the default. */
export const CLOCK_PRESETS = {
  none: undefined,
  "3+2": { seconds: 180, increment: 2 },
  "5+3": { seconds: 300, increment: 3 },
  "15+10": { seconds: 900, increment: 10 },
  "1d": { days: 1 },
  "3d": { days: 3 },
} satisfies Record<string, Clock | undefined>;
export type ClockPreset = keyof typeof CLOCK_PRESETS;

/** Before an option's id, in the name of its field. */
export const OPTION_FIELD = "option-";

const Checkbox = v.pipe(v.optional(v.string(), ""), v.transform((sent) => sent !== ""));

export const PairingForm = v.object({
  game: Id,
  mode: Id,
  clock: v.picklist(
    Object.keys(CLOCK_PRESETS) as ClockPreset[],
    "must be one of the clocks offered",
  ),
  rated: Checkbox,
  /** Drawn for each page, so that a form that is sent twice is known. */
  nonce: v.pipe(Id, v.minLength(32, "must be the one that came with the form")),
});
export type PairingForm = v.InferOutput<typeof PairingForm>;

/** Its other fields are the mode's options. */
export const InvitationForm = v.objectWithRest({
  ...PairingForm.entries,
  first: v.picklist(["random", "me", "them"], "must be random, me or them"),
  listed: Checkbox,
  opponent: v.optional(Id),
}, v.string());
export type InvitationForm = v.InferOutput<typeof InvitationForm>;

export const InvitationQuery = v.object({
  game: v.optional(Id),
  mode: v.optional(Id),
  opponent: v.optional(Id),
});
export type InvitationQuery = v.InferOutput<typeof InvitationQuery>;
