import { SignInRequest } from "@/schemas/players.ts";
import type { Handlers } from "@/server/http/context.ts";
import { signInDevice } from "@/server/http/identity.ts";
import { readJson } from "@/server/http/request.ts";

export const handler: Handlers = {
  async POST(request, ctx) {
    const attempt = await readJson(request, SignInRequest);
    return Response.json(await signInDevice(attempt, request, ctx));
  },
};
