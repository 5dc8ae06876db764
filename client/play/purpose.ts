import type { SaveSummary } from "@/schemas/runs.ts";

export const PURPOSES = ["rival", "contest", "practice"] as const;

/**
 * What a run is for, if it is not for the boards: a race against a run, a try at a contest, or
 * practice on an earlier day's challenge.
 */
export type Purpose = Partial<Record<typeof PURPOSES[number], string>>;

export function purposeOf(source: Partial<Pick<SaveSummary, keyof Purpose>>): Purpose {
  return Object.fromEntries(PURPOSES.flatMap((name) => source[name] ? [[name, source[name]]] : []));
}

/** Where the player came from. */
export function exitUrl({ contest }: Purpose): string {
  return contest ? `/contests/${contest}` : "/";
}
