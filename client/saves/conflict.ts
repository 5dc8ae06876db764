import type { SaveSummary } from "@/schemas/runs.ts";
import { type Api, ApiError } from "../api.ts";

/** Where a version of a run stands. */
export type RunVersion = Pick<SaveSummary, "summary" | "score" | "steps"> & { ended: boolean };

/** Why this tab's version of a run cannot go to the server. */
export type Conflict =
  | { kind: "elsewhere"; other: RunVersion }
  | { kind: "gone" }
  | { kind: "refused"; detail: string };

/** Whether `version` is the one that a player would rather keep. */
export function outdoes(version: RunVersion, other: RunVersion): boolean {
  return (version.score - other.score || version.steps - other.steps) > 0;
}

/**
 * Asks the server what has become of a run, after it refused inputs or turned out to hold more.
 * An error means that it could not be asked.
 */
export async function findConflict(
  api: Api,
  run: string,
  refusal?: ApiError,
): Promise<Conflict | ApiError> {
  if (isGone(refusal)) return { kind: "gone" };
  const held = await api("GET /api/runs/{run}", { id: run });
  if (held instanceof ApiError) {
    if (held.retryAfterMs !== undefined) return held;
    return isGone(held) ? { kind: "gone" } : { kind: "refused", detail: held.message };
  }
  const ended = held.outcome !== null;
  return refusal && refusal.code !== "conflict" && !ended
    ? { kind: "refused", detail: refusal.message }
    : { kind: "elsewhere", other: { ...held, ended } };
}

function isGone(error?: ApiError): boolean {
  return error?.code === "not_found" || error?.code === "unauthorized";
}
