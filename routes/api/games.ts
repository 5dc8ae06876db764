import * as v from "valibot";
import { GameList } from "@/schemas/games.ts";
import { GAME_INFOS } from "@/server/games.ts";
import type { Handlers } from "@/server/http/context.ts";

/** Without the fields that only pages need. */
const GAME_LIST = v.parse(GameList, { games: GAME_INFOS });

export const handler: Handlers = {
  GET: () => Response.json(GAME_LIST),
};
