import { OPERATIONS } from "@/schemas/operations.ts";
import type { Context } from "@/server/http/context.ts";
import { refuseCrossSite, siteCookie } from "@/server/http/cross_site.ts";
import { cookieHeader, identify } from "@/server/http/identity.ts";
import { limitAddress, publicOrigin } from "@/server/http/origin.ts";
import { refuseSubPath, warnOfSharedLimits } from "@/server/http/proxy_faults.ts";
import {
  OPEN_TO_ALL,
  openToAll,
  problemResponse,
  refusalPage,
  toRefusal,
} from "@/server/http/response.ts";
import { Refusal } from "@/server/refusal.ts";

// These test the URL as text, since parsing it would take longer than a cached answer does.
const API = /^[^/]*\/\/[^/]*\/api\//;
const PUBLIC_PATHS = OPERATIONS.filter(({ access }) => access === "public")
  .map(({ path }) => path.replace(/{\w+}/, "[^/?]*"));
const FEED_OF_RECORDS = "/api/events\\??(who=\\w*)?$";
const PUBLIC = new RegExp(`^[^/]*//[^/]*((${PUBLIC_PATHS.join("|")})(\\?|$)|${FEED_OF_RECORDS})`);
const EMBED = /^[^/]*\/\/[^/]*\/embed\//;

const PREFLIGHT = {
  ...OPEN_TO_ALL,
  "access-control-allow-methods": "GET",
  "access-control-allow-headers": "*",
  "access-control-max-age": "86400",
};

export async function handler(request: Request, ctx: Context): Promise<Response> {
  if (ctx.destination === "static" || ctx.destination === "internal") return ctx.next();
  const { method, url } = request;
  if (method === "OPTIONS" && PUBLIC.test(url)) {
    return new Response(null, { status: 204, headers: PREFLIGHT });
  }

  const isApi = API.test(url);
  const isRead = method === "GET" || method === "HEAD";
  let response: Response;
  try {
    if (!isApi) ctx.state.origin = publicOrigin(request, ctx);
    await limitAddress("address", request, ctx);
    if (!isRead) {
      refuseCrossSite(request, ctx);
      warnOfSharedLimits(request, ctx);
    }
    if (isApi) {
      if (ctx.destination === "notFound") throw new Refusal("not_found", "No such path. See /api.");
    } else if (!EMBED.test(url)) {
      // Every page of the site greets its player; API routes ask only if they need to.
      await identify(request, ctx);
      refuseSubPath(request, ctx);
    }
    response = await ctx.next();
    if (response.status === 405) response = wrongMethod(method, response);
  } catch (error) {
    const refusal = toRefusal(error, request);
    response = isApi ? problemResponse(refusal) : await refusalPage(refusal, ctx);
  }

  const { headers } = response;
  // An answer that says how to cache it has made its own headers, once.
  if (headers.has("cache-control")) return response;
  headers.set("cache-control", "no-store");
  // Lets the browser's code tell our answers from a gateway's or a captive portal's.
  if (isApi) headers.set("replay-arcade", "1");
  const { cookie } = ctx.state;
  if (cookie !== undefined) headers.set("set-cookie", cookieHeader(cookie, request, ctx));
  const proofOfSite = isApi ? undefined : siteCookie(request, ctx);
  if (proofOfSite) headers.append("set-cookie", proofOfSite);
  return isRead && PUBLIC.test(url) ? openToAll(response) : response;
}

function wrongMethod(method: string, { headers }: Response): Response {
  const response = problemResponse(
    new Refusal("method_not_allowed", `This path takes no ${method}.`),
  );
  response.headers.set("allow", headers.get("allow") ?? "");
  return response;
}
