import { GAME_INFOS } from "@/server/games.ts";
import type { Handlers } from "@/server/http/context.ts";

export const handler: Handlers = {
  GET: () => Response.json({ games: GAME_INFOS }),
};
