import { apiReference } from "@/server/api_reference.ts";
import type { Handlers } from "@/server/http/context.ts";
import { publicOrigin } from "@/server/http/origin.ts";

export const handler: Handlers = {
  GET: (request, ctx) =>
    Response.json({ ...apiReference().openApi, servers: [{ url: publicOrigin(request, ctx) }] }),
};
