import { hunter } from "@/bots/aircraft_classic.ts";
import type { Bot } from "@/bots/play.ts";

/** For every ranked mode, a bot that finishes a ranked run. Tests of all modes go by this table. */
export const PLAYERS: Record<string, () => Bot<never>> = {
  "aircraft/classic": hunter,
};
