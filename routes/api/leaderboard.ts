import { appendResponse } from "@/server/http/append_answer.ts";
import { boardResponse } from "@/server/http/board_answer.ts";
import type { Handlers } from "@/server/http/context.ts";
import { finishRun } from "@/server/runs/append.ts";

export const handler: Handlers = {
  GET: boardResponse,
  POST: (request, ctx) => appendResponse(request, ctx, finishRun),
};
