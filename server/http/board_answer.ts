import { hash } from "node:crypto";
import { stringify } from "csv-stringify/sync";
import { type BoardPage, BoardQuery } from "@/schemas/boards.ts";
import { readBoard } from "../boards.ts";
import type { Answer } from "../recent_answers.ts";
import type { Context } from "./context.ts";
import { readQuery } from "./request.ts";
import { OPEN_TO_ALL } from "./response.ts";

const CSV_COLUMNS = [
  { key: "rank" },
  { key: "player.id", header: "playerId" },
  { key: "player.name", header: "name" },
  { key: "score" },
  { key: "run" },
  { key: "replayUrl" },
  { key: "finishedAt" },
];

const encoder = new TextEncoder();

export async function boardResponse(request: Request, ctx: Context): Promise<Response> {
  const { body, headers } = await ctx.state.arcade.boardAnswers.get(request.url, () => render(ctx));
  return request.headers.get("if-none-match")?.includes(headers.etag)
    ? new Response(null, { status: 304, headers })
    : new Response(body, { headers });
}

async function render({ url, state }: Context): Promise<Answer> {
  const query = readQuery(url, BoardQuery);
  const page = await readBoard(state.arcade, query);
  const json = JSON.stringify(page);
  const csv = query.format === "csv";
  const headers = {
    ...(csv ? csvHeaders(page, url) : { "content-type": "application/json" }),
    ...OPEN_TO_ALL,
    // From the JSON for CSV too, so that it also changes with the next page.
    etag: `"${hash("sha1", json, "base64url")}"`,
    // Compressing a page anew for each request would cost more than sending it.
    "cache-control": "no-cache, no-transform",
  };
  return { body: encoder.encode(csv ? toCsv(page) : json), headers };
}

/** The byte-order mark makes Excel read UTF-8. */
function toCsv({ entries }: BoardPage): string {
  return stringify(entries, {
    columns: CSV_COLUMNS,
    header: true,
    bom: true,
    escape_formulas: true,
  });
}

function csvHeaders({ game, mode, period, next }: BoardPage, url: URL): Record<string, string> {
  const headers = {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="${game}-${mode}-${period}.csv"`,
  };
  if (!next) return headers;
  const query = new URLSearchParams(url.search);
  query.delete("around");
  query.set("cursor", next);
  return { ...headers, link: `<${url.pathname}?${query}>; rel="next"` };
}
