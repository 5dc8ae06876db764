import { StartRequest } from "@/schemas/runs.ts";
import type { Handlers } from "@/server/http/context.ts";
import { identify } from "@/server/http/identity.ts";
import { clientAddress, limitAddress } from "@/server/http/origin.ts";
import { readJson } from "@/server/http/request.ts";
import { createPlayer } from "@/server/players/players.ts";
import { beginRun, planRun } from "@/server/runs/saves.ts";
import { START_BYTES } from "@/server/runs/storage.ts";

export const handler: Handlers = {
  async POST(request, ctx) {
    const { arcade } = ctx.state;
    const known = await identify(request, ctx);
    const plan = planRun(await readJson(request, StartRequest));
    await arcade.limits?.spend("storedBytes", clientAddress(request, ctx), START_BYTES);
    if (known) return Response.json(await beginRun(arcade, known.id, plan), { status: 201 });

    await limitAddress("newPlayer", request, ctx);
    const { player, token } = await createPlayer(arcade);
    ctx.state.cookie = token;
    return Response.json({ ...await beginRun(arcade, player.id, plan), token }, { status: 201 });
  },
};
