import type { RunResult } from "@/schemas/runs.ts";
import { appendResponse } from "@/server/http/append_answer.ts";
import { boardResponse, withUrls } from "@/server/http/board_answer.ts";
import type { Handlers } from "@/server/http/context.ts";
import { requireToken } from "@/server/http/identity.ts";
import { publicOrigin } from "@/server/http/origin.ts";
import { finishRun } from "@/server/runs/append.ts";

export const handler: Handlers = {
  GET: boardResponse,
  POST: async (request, ctx) =>
    appendResponse(
      request,
      ctx,
      await requireToken(request, ctx),
      async (...append): Promise<RunResult> => {
        const verdict = await finishRun(...append);
        return { ...verdict, top: withUrls(verdict.top, publicOrigin(request, ctx)) };
      },
    ),
};
