import { openApiDocument } from "@/schemas/openapi.ts";
import type { Handlers } from "@/server/http/context.ts";

let document: object | undefined;

export const handler: Handlers = {
  GET: () => Response.json(document ??= openApiDocument()),
};
