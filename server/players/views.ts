import type { Player, Who } from "@/schemas/players.ts";

/** Every answer names a player through this, so a bot is labelled wherever it shows. */
export function toPlayer(id: string, { name, bot }: { name: string; bot: number }): Player {
  return bot ? { id, name, bot: true } : { id, name };
}

/** Among whom a player is ranked. */
export function whoOf({ bot }: { bot?: number | boolean }): Who {
  return bot ? "bots" : "people";
}
