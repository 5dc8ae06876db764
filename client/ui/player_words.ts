import type { Player } from "@/schemas/players.ts";

/** For a sentence, a title or a canvas, where a bot's label can only be words. */
export function nameInText({ name, bot }: Player): string {
  return bot ? `${name} (bot)` : name;
}
