import type { Problem, RefusalCode } from "@/schemas/common.ts";
import type { Player, Profile } from "@/schemas/players.ts";
import type {
  AppendRequest,
  Replay,
  RunResult,
  Save,
  SaveList,
  SaveReceipt,
  SaveSummary,
  StartedRun,
  StartRequest,
} from "@/schemas/runs.ts";

const TIMEOUT_MS = 6000;
/** A two-hour log is megabytes long. */
const REPLAY_TIMEOUT_MS = 120_000;

export class ApiError extends Error {
  constructor(
    readonly code: RefusalCode | "unreachable",
    detail: string,
    /** Set if the same request may succeed later. */
    readonly retryAfterMs?: number,
  ) {
    super(detail);
  }
}

/** Resolves to the answer or to the error, so that no caller can forget that requests fail. */
async function call<Answer>(
  method: string,
  path: string,
  body?: object,
  timeoutMs = TIMEOUT_MS,
): Promise<Answer | ApiError> {
  try {
    const response = await fetch(`/api/${path}`, {
      method,
      headers: body && { "content-type": "application/json" },
      body: JSON.stringify(body),
      // A save outlives the tab that sent it.
      keepalive: body !== undefined,
      signal: AbortSignal.timeout(timeoutMs),
    });
    const answer = await response.json();
    if (response.ok) return answer;
    const { code, detail }: Problem = answer;
    const retryAfter = response.headers.get("retry-after");
    const passing = retryAfter !== null || response.status >= 500 || code === undefined;
    return new ApiError(code, detail, passing ? Number(retryAfter) * 1000 : undefined);
  } catch {
    return new ApiError("unreachable", "The server cannot be reached.", 0);
  }
}

export const api = {
  startRun: (request: StartRequest) => call<StartedRun>("POST", "runs", request),
  save: (request: AppendRequest) => call<SaveReceipt>("POST", "save", request),
  finish: (request: AppendRequest) => call<RunResult>("POST", "leaderboard", request),
  listSaves: () => call<SaveList>("GET", "save"),
  load: ({ game, slot }: SaveSummary) => call<Save>("GET", `load?game=${game}&slot=${slot}`),
  rename: (name: string) => call<Player>("PATCH", "player", { name }),
  replay: (run: string) => call<Replay>("GET", `replays/${run}`, undefined, REPLAY_TIMEOUT_MS),
  profile: (id: string) => call<Profile>("GET", `players/${id}`),
};
