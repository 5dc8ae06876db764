import { hash } from "node:crypto";
import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { EmbeddedBoard, EmbeddedFailure } from "@/components/embed/EmbeddedBoard.tsx";
import { BoardPageQuery } from "@/schemas/boards.ts";
import { REFUSAL_STATUS } from "@/schemas/common.ts";
import { readBoard } from "@/server/boards/boards.ts";
import { findGame } from "@/server/games.ts";
import type { Context, Handlers } from "@/server/http/context.ts";
import { readQuery } from "@/server/http/request.ts";
import { cachedResponse, OPEN_TO_ALL, toRefusal } from "@/server/http/response.ts";
import type { Answer } from "@/server/recent_answers.ts";

const HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "x-content-type-options": "nosniff",
  // Unlike every other page, it sets no `frame-ancestors`.
  "content-security-policy":
    "default-src 'self'; style-src-attr 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'none'",
  "cache-control": "no-cache, no-transform",
  // A sandboxed frame has no origin of its own, and must still be able to ask again.
  ...OPEN_TO_ALL,
};

export const handler: Handlers = {
  async GET(request, ctx) {
    try {
      const key = `embed ${ctx.url.search}`;
      return cachedResponse(
        request,
        await ctx.state.arcade.boardAnswers.get(key, () => render(ctx)),
      );
    } catch (error) {
      // The site's own page for a refusal may not be framed.
      const { code, message } = toRefusal(error, request);
      const page = toDocument(<EmbeddedFailure reason={message} />);
      return new Response(page, { status: REFUSAL_STATUS[code], headers: HEADERS });
    }
  },
};

async function render({ url, state }: Context): Promise<Answer> {
  const board = await readBoard(state.arcade, readQuery(url, BoardPageQuery));
  const page = toDocument(<EmbeddedBoard board={board} game={findGame(board.game)} />);
  const etag = `"${hash("sha1", page, "base64url")}"`;
  return { body: new TextEncoder().encode(page), headers: { ...HEADERS, etag } };
}

function toDocument(page: JSX.Element): string {
  return `<!DOCTYPE html>${renderToString(page)}`;
}
