// The forms of the contest pages. They are plain HTML, so every field is text.

import * as v from "valibot";
import { Id, queryInteger } from "./common.ts";
import { CONTEST_LIMITS } from "./contests.ts";
import { PairingForm } from "./match_forms.ts";

/** Each with the number of rounds and of tries that suit its length. The first is the default. */
export const PRESETS = {
  break: { title: "10-minute break", minutes: 10, rounds: 1, tries: "3" },
  lesson: { title: "A lesson", minutes: 45, rounds: 3, tries: "3" },
  week: { title: "A week", minutes: 7 * 24 * 60, rounds: 4, tries: "10" },
};
type Preset = keyof typeof PRESETS;

const { nonce } = PairingForm.entries;

/** Checked later, by the API's own schema, so that a refusal can show the form again. */
const Typed = v.optional(v.string(), "");

/** Its other fields are the modes that are ticked. */
export const NewContestForm = v.objectWithRest({
  title: Typed,
  when: v.picklist(
    [...Object.keys(PRESETS) as Preset[], "own"],
    "must be one that the form offers",
  ),
  startsAt: Typed,
  endsAt: Typed,
  tries: Typed,
  names: v.picklist(["chosen", "given"], "must be chosen or given"),
  nonce,
}, v.string());
export type NewContestForm = v.InferOutput<typeof NewContestForm>;

export const JoinForm = v.object({ name: Typed, nonce });

export const TypedCode = v.object({ code: v.optional(v.string()) });

export const ScreenQuery = v.object({ key: v.optional(Id) });

export const OrganiserForm = v.object({
  action: v.picklist([
    "start",
    "end",
    "lock",
    "unlock",
    "retitle",
    "move-end",
    "change-code",
    "repeat",
    "delete",
  ], "must be one that the page offers"),
  title: v.optional(v.string()),
  endsAt: Typed,
});
export type OrganiserForm = v.InferOutput<typeof OrganiserForm>;

export const MemberForm = v.variant("action", [
  v.object({ action: v.literal("rename"), name: Typed }),
  v.object({ action: v.literal("remove") }),
  v.object({ action: v.literal("remove-run"), run: Id }),
  v.object({
    action: v.literal("give-back"),
    round: queryInteger(0, CONTEST_LIMITS.rounds - 1),
    triesLeft: queryInteger(0, CONTEST_LIMITS.tries),
  }),
], "must be one that the page offers");
export type MemberForm = v.InferOutput<typeof MemberForm>;
