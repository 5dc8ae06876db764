import { hash } from "node:crypto";
import { gathered } from "@/db/gathered.ts";
import { remembered } from "@/db/remembered.ts";
import { type BoardPage, BoardQuery, WholeBoardQuery } from "@/schemas/boards.ts";
import { readBoard, resolveBoard } from "../boards/boards.ts";
import type { Answer } from "../recent_answers.ts";
import { csvHeaders, toCsv, wholeBoardCsv } from "./board_csv.ts";
import type { Context } from "./context.ts";
import { forwarded, publicOrigin } from "./origin.ts";
import { readQuery } from "./request.ts";
import { cachedResponse, OPEN_TO_ALL } from "./response.ts";

// Tests the URL as text, since parsing it would take longer than a shared answer does.
const WHOLE_BOARD = /[?&]limit=all(&|$)/;

/**
 * Requests for the same page that arrive together share one read. It begins after all of them, so
 * an answer holds every write that any instance had answered before its request.
 */
const renderTogether = gathered((_, asked: { request: Request; ctx: Context }[]) => {
  const answers = new Map<string, Promise<Answer>>();
  return Promise.resolve(
    asked.map(({ request, ctx }) =>
      remembered(answers, pageKey(request, ctx), () => render(request, ctx))
    ),
  );
});

export async function boardResponse(request: Request, ctx: Context): Promise<Response> {
  if (WHOLE_BOARD.test(request.url)) return streamWholeBoard(ctx);
  return cachedResponse(request, await renderTogether(ctx.state.arcade.db, { request, ctx }));
}

export function withUrls<Run extends { run: string }>(
  entries: Run[],
  origin: string,
): (Run & { url: string })[] {
  return entries.map((entry) => ({ ...entry, url: `${origin}/run/${entry.run}` }));
}

/** An answer names the arcade's public address, which a proxy may give apart from the URL. */
function pageKey(request: Request, ctx: Context): string {
  return `${forwarded(request, ctx, "proto")} ${forwarded(request, ctx, "host")} ${request.url}`;
}

function streamWholeBoard({ url, state: { arcade } }: Context): Response {
  const board = resolveBoard(arcade, readQuery(url, WholeBoardQuery));
  const text = ReadableStream.from(wholeBoardCsv(arcade, board));
  return new Response(text.pipeThrough(new TextEncoderStream()), { headers: csvHeaders(board) });
}

async function render(request: Request, ctx: Context): Promise<Answer> {
  const { url, state } = ctx;
  const query = readQuery(url, BoardQuery);
  const ranking = await readBoard(state.arcade, query);
  const origin = publicOrigin(request, ctx);
  const entries = withUrls(ranking.entries, origin);
  const page: BoardPage = { ...ranking, entries };
  const json = JSON.stringify(page);
  const csv = query.format === "csv";
  const headers = {
    ...(csv ? csvPageHeaders(page, url, origin) : { "content-type": "application/json" }),
    ...OPEN_TO_ALL,
    "replay-arcade": "1",
    // From the JSON for CSV too, so that it also changes with the next page.
    etag: `"${hash("sha1", json, "base64url")}"`,
    // Compressing a page anew for each request would cost more than sending it.
    "cache-control": "no-cache, no-transform",
  };
  return { body: csv ? toCsv(page) : json, headers };
}

function csvPageHeaders(page: BoardPage, url: URL, origin: string): Record<string, string> {
  if (!page.next) return csvHeaders(page);
  const query = new URLSearchParams(url.search);
  query.delete("around");
  query.set("cursor", page.next);
  return { ...csvHeaders(page), link: `<${origin}${url.pathname}?${query}>; rel="next"` };
}
