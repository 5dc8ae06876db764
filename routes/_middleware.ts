import type { Context } from "@/server/http/context.ts";
import { cookieHeader, identify } from "@/server/http/identity.ts";
import { refuseCrossSite } from "@/server/http/origin.ts";
import { problemResponse, refusalPage, toRefusal } from "@/server/http/response.ts";
import { Refusal } from "@/server/refusal.ts";

const API = /^https?:\/\/[^/]*\/api\//;

export async function handler(request: Request, ctx: Context): Promise<Response> {
  if (ctx.destination === "static" || ctx.destination === "internal") return ctx.next();
  const isApi = API.test(request.url);
  let response: Response;
  try {
    if (request.method !== "GET" && request.method !== "HEAD") refuseCrossSite(request, ctx);
    // Every page greets its player; API routes ask only if they need to.
    if (!isApi) await identify(request, ctx);
    else if (ctx.destination === "notFound") {
      throw new Refusal("not_found", "No such path. See /api.");
    }
    response = await ctx.next();
    if (response.status === 405) response = wrongMethod(request, response);
  } catch (error) {
    const refusal = toRefusal(error, request);
    response = isApi ? problemResponse(refusal) : await refusalPage(refusal, ctx);
  }

  const { cookie } = ctx.state;
  if (cookie !== undefined) response.headers.set("set-cookie", cookieHeader(cookie, request, ctx));
  if (!response.headers.has("cache-control")) response.headers.set("cache-control", "no-store");
  return response;
}

function wrongMethod({ method }: Request, { headers }: Response): Response {
  const response = problemResponse(
    new Refusal("method_not_allowed", `This path takes no ${method}.`),
  );
  response.headers.set("allow", headers.get("allow") ?? "");
  return response;
}
