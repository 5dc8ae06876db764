import type { Operation } from "@/schemas/operations.ts";
import { createBot } from "@/server/bots/bots.ts";
import { createPlayer } from "@/server/players/players.ts";
import { only, type Probe } from "./seeded_site.ts";

/** Times a request by the new owner of one bot. */
function probe(method: string, path: string, body?: object): Probe[] {
  return only(async (seeded) => {
    const { arcade } = seeded.site;
    const owner = await createPlayer(arcade);
    const { player } = await createBot(arcade, owner.player.id, "Tin Owl");
    return seeded.time(method, `/api/bots${path.replace("{id}", player.id)}`, body, owner.token);
  });
}

export const BOT_PROBES: Record<Operation["id"], Probe[]> = {
  createBot: probe("POST", "", { name: "Tin Fox" }),
  listBots: probe("GET", ""),
  renameBot: probe("PATCH", "/{id}", { name: "Tin Fox" }),
  replaceBotToken: probe("POST", "/{id}/token"),
  revokeBotToken: probe("DELETE", "/{id}/token"),
  deleteBot: probe("DELETE", "/{id}"),
};
