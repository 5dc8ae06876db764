import type { SaveSummary } from "@/schemas/runs.ts";

/** What a run is for, if it is not for the boards: a race against a run, or a try at a contest. */
export type Purpose = Partial<Record<"rival" | "contest", string>>;

export function purposeOf({ rival, contest }: Partial<Pick<SaveSummary, keyof Purpose>>): Purpose {
  return { ...rival && { rival }, ...contest && { contest } };
}

/** Where the player came from. */
export function exitUrl({ contest }: Purpose): string {
  return contest ? `/contests/${contest}` : "/";
}
