import { gameListJson } from "@/server/api_reference.ts";
import type { Handlers } from "@/server/http/context.ts";

export const handler: Handlers = {
  GET: () => new Response(gameListJson(), { headers: { "content-type": "application/json" } }),
};
