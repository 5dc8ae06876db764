import { STATUS_CODES } from "node:http";
import { DatabaseUnavailable } from "@/db/unavailable.ts";
import { type Problem, REFUSAL_STATUS } from "@/schemas/common.ts";
import type { Answer } from "../recent_answers.ts";
import { Refusal } from "../refusal.ts";
import type { Context } from "./context.ts";

const RETRY_UNAVAILABLE_MS = 2000;

/** For public reads. With `*`, a browser sends no cookie along, or withholds the answer. */
export const OPEN_TO_ALL = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "*",
};

export function openToAll(response: Response): Response {
  for (const [name, value] of Object.entries(OPEN_TO_ALL)) response.headers.set(name, value);
  return response;
}

/** The answer, or 304 to a caller who holds it already. */
export function cachedResponse(request: Request, { body, headers }: Answer): Response {
  return request.headers.get("if-none-match")?.includes(headers.etag)
    ? new Response(null, { status: 304, headers })
    : new Response(body, { headers });
}

export function noContent(): Response {
  return new Response(null, { status: 204 });
}

/** Sends the browser on after a form. */
export function seeOther(location: string): Response {
  return new Response(null, { status: 303, headers: { location } });
}

/** What the caller may know of `error`. Anything unforeseen goes to the log instead. */
export function toRefusal(error: unknown, request: Request): Refusal {
  if (error instanceof Refusal) return error;
  // An outage is no bug, and fails many requests. The error's other fields may hold players' data.
  const isBug = error instanceof Error && !(error instanceof DatabaseUnavailable);
  const { pathname } = new URL(request.url);
  console.error(`${request.method} ${pathname} failed: ${isBug ? error.stack : error}`);
  // Neither says that nothing changed: the failure may have come during the commit, or after it.
  return error instanceof DatabaseUnavailable
    ? new Refusal(
      "unavailable",
      "The database is unavailable. Try again soon.",
      RETRY_UNAVAILABLE_MS,
    )
    : new Refusal("internal_error", "The server failed. Try again.");
}

export function problemResponse(refusal: Refusal): Response {
  const headers = { "content-type": "application/problem+json" };
  return withStatus(refusal, JSON.stringify(toProblem(refusal)), headers);
}

/** The not-found page is the only one that middleware can render, so it shows every refusal. */
export async function refusalPage(refusal: Refusal, ctx: Context): Promise<Response> {
  const page = await ctx.renderNotFound(toProblem(refusal));
  return withStatus(refusal, page.body, page.headers);
}

function toProblem({ code, message }: Refusal): Problem {
  const status = REFUSAL_STATUS[code];
  return {
    type: "about:blank",
    title: STATUS_CODES[status] ?? code,
    status,
    code,
    detail: message,
  };
}

function withStatus(refusal: Refusal, body: BodyInit | null, given: HeadersInit): Response {
  const { code, retryAfterMs } = refusal;
  const headers = new Headers(given);
  if (retryAfterMs !== undefined) headers.set("retry-after", `${Math.ceil(retryAfterMs / 1000)}`);
  if (code === "unauthorized") headers.set("www-authenticate", "Bearer");
  return new Response(body, { status: REFUSAL_STATUS[code], headers });
}
