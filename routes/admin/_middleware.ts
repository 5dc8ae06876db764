import { findAdminSession } from "@/server/http/admin_cookie.ts";
import type { Context } from "@/server/http/context.ts";
import { refuseSubPath } from "@/server/http/proxy_faults.ts";

/** To anyone but the host, there is nothing here. The link's page checks its own key. */
export async function handler(request: Request, ctx: Context): Promise<Response> {
  ctx.state.admin = await findAdminSession(request, ctx);
  if (ctx.state.admin || ctx.url.pathname === "/admin/enter") return ctx.next();
  refuseSubPath(request, ctx, false);
  return ctx.renderNotFound();
}
