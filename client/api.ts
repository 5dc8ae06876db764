import type * as v from "valibot";
import type { Problem, RefusalCode } from "@/schemas/common.ts";
import type { Requests } from "@/schemas/operations.ts";

const TIMEOUT_MS = 10_000;
/** For an answer with a run's log, which after two hours is megabytes long. */
export const LOG_TIMEOUT_MS = 120_000;

/** What the schema in `Field` of a request describes. */
type Described<Name extends keyof Requests, Field extends string> = Requests[Name] extends
  Record<Field, infer Schema extends v.GenericSchema> ? v.InferOutput<Schema> : undefined;

type Details<Name extends keyof Requests> = {
  /** Fills the `{…}` of the path. */
  id?: Name extends `${string}{${string}` ? string : never;
  query?: Described<Name, "query">;
  body?: Described<Name, "body">;
  timeoutMs?: number;
};

/** Resolves to the answer or to the error, so that no caller can forget that requests fail. */
export type Api = <Name extends keyof Requests>(
  name: Name,
  details?: Details<Name>,
) => Promise<Described<Name, "answer"> | ApiError>;

export class ApiError extends Error {
  constructor(
    readonly code: RefusalCode | "unreachable",
    detail: string,
    /** Set if the same request may succeed later. */
    readonly retryAfterMs?: number,
  ) {
    super(detail);
  }

  static unreachable(): ApiError {
    return new ApiError("unreachable", "The arcade cannot be reached.", 0);
  }
}

export function createApi(send: (url: string, init: RequestInit) => Promise<Response>): Api {
  return async (name, { id = "", query, body, timeoutMs = TIMEOUT_MS } = {}) => {
    const [method, path] = name.split(" ");
    const search = query ? `?${new URLSearchParams(query as Record<string, string>)}` : "";
    try {
      const response = await send(path.replace(/{\w+}/, encodeURIComponent(id)) + search, {
        method,
        headers: body && { "content-type": "application/json" },
        body: JSON.stringify(body),
        // A save outlives the tab that sent it.
        keepalive: body !== undefined,
        signal: AbortSignal.timeout(timeoutMs),
      });
      if (!isFromArcade(response)) return ApiError.unreachable();
      if (!response.ok) return await errorOf(response);
      return response.status === 204 ? undefined : await response.json();
    } catch {
      return ApiError.unreachable();
    }
  };
}

export const api: Api = createApi((url, init) => fetch(url, init));

/** Whatever else answers in the arcade's place, the arcade has not been reached. */
export function isFromArcade({ headers }: Response): boolean {
  return headers.has("replay-arcade");
}

export async function errorOf(refusal: Response): Promise<ApiError> {
  const { code, detail, status }: Problem = await refusal.json();
  const retryAfter = refusal.headers.get("retry-after");
  const temporary = retryAfter !== null || status >= 500;
  return new ApiError(code, detail, temporary ? Number(retryAfter) * 1000 : undefined);
}
