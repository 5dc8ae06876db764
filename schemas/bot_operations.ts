import { BotList, BotRequest, MAX_BOTS } from "./bots.ts";
import type { Operation } from "./operations.ts";
import { Credentials, Player } from "./players.ts";

export const BOT_OPERATIONS = [
  {
    id: "createBot",
    method: "POST",
    path: "/api/bots",
    summary: `Make a bot of yours, of at most ${MAX_BOTS}. Its token can play and nothing else.`,
    access: "player",
    body: BotRequest,
    status: 201,
    answer: Credentials,
    refusals: ["too_many_bots", "forbidden"],
    example: '{"name": "Deep Noodle"}',
  },
  {
    id: "listBots",
    method: "GET",
    path: "/api/bots",
    summary: "Your bots, oldest first.",
    access: "player",
    answer: BotList,
  },
  {
    id: "renameBot",
    method: "PATCH",
    path: "/api/bots/{id}",
    summary: "Rename one of your bots.",
    access: "player",
    body: BotRequest,
    answer: Player,
    refusals: ["not_found", "forbidden"],
    example: '{"name": "Deeper Noodle"}',
  },
  {
    id: "replaceBotToken",
    method: "POST",
    path: "/api/bots/{id}/token",
    summary: "Give one of your bots a new token. The old one stops working.",
    access: "player",
    answer: Credentials,
    refusals: ["not_found"],
  },
  {
    id: "revokeBotToken",
    method: "DELETE",
    path: "/api/bots/{id}/token",
    summary: "End the token of one of your bots. Its scores and ratings stay.",
    access: "player",
    refusals: ["not_found"],
  },
  {
    id: "deleteBot",
    method: "DELETE",
    path: "/api/bots/{id}",
    summary: "Delete one of your bots, with its runs, saves, entries and ratings.",
    access: "player",
    refusals: ["not_found"],
  },
] as const satisfies Operation[];
