import { AdminForm, AdminQuery, type LogEntry } from "@/schemas/admin.ts";
import { REFUSAL_STATUS } from "@/schemas/common.ts";
import { readLog } from "../admin/log.ts";
import { carryOut } from "../admin/orders.ts";
import { endAllSessions, endSession, type Session } from "../admin/sessions.ts";
import { Refusal } from "../refusal.ts";
import { sessionAnswer } from "./admin_cookie.ts";
import type { Context, Handlers } from "./context.ts";
import { readForm, readQuery } from "./request.ts";
import { seeOther } from "./response.ts";

export type AdminData<Content> = Content & {
  proof: string;
  /** What the last form did, or why it did not. */
  done?: LogEntry;
  problem?: Pick<Refusal, "code" | "message">;
};

/** The handlers of one of the host's pages. Each takes every form, and then shows itself again. */
export function adminPage<Content>(
  load: (ctx: Context, query: AdminQuery) => Promise<Content>,
): Handlers<AdminData<Content>> {
  async function show(ctx: Context, refusal?: Refusal): Promise<Response> {
    const query = readQuery(ctx.url, AdminQuery);
    const [done] = query.done ? await readLog(ctx.state.arcade, { id: query.done, limit: 1 }) : [];
    const problem = refusal && { code: refusal.code, message: refusal.message };
    const data = { ...await load(ctx, query), proof: sessionOf(ctx).proof, done, problem };
    return ctx.render(data, { status: refusal ? REFUSAL_STATUS[refusal.code] : 200 });
  }

  return {
    GET: (_request, ctx) => show(ctx),
    POST: (request, ctx) =>
      act(request, ctx).catch((error) => {
        if (error instanceof Refusal) return show(ctx, error);
        throw error;
      }),
  };
}

function sessionOf({ state }: Context): Session {
  if (!state.admin) throw new Error("An admin page must stand behind routes/admin/_middleware.ts.");
  return state.admin;
}

async function act(request: Request, ctx: Context): Promise<Response> {
  const { arcade } = ctx.state;
  const session = sessionOf(ctx);
  const form = await readForm(request, AdminForm);
  if (form.proof !== session.proof) {
    throw new Refusal("forbidden", "That page was out of date, so nothing was changed. Try again.");
  }
  switch (form.action) {
    case "sign-out":
      await endSession(arcade, session);
      return sessionAnswer("out", session, request, ctx);
    case "sign-out-all":
      await endAllSessions(arcade, session.actor);
      return sessionAnswer("out", session, request, ctx);
  }
  const done = await carryOut(arcade, session.actor, form);
  arcade.deletions.wake();
  const next = new URL(ctx.url);
  if (done) next.searchParams.set("done", done);
  else next.searchParams.delete("done");
  return seeOther(next.pathname + next.search);
}
