import { hunter } from "@/bots/aircraft_classic.ts";
import { rowCounter } from "@/bots/gomoku.ts";
import type { Bot } from "@/bots/play.ts";
import { glutton } from "@/bots/snake.ts";

/** For every ranked mode, a bot that finishes a ranked run. Tests of all modes go by this table. */
export const PLAYERS: Record<string, () => Bot<never>> = {
  "aircraft/classic": hunter,
  "snake/arcade": glutton,
  "snake/daily": glutton,
  "snake/slow": glutton,
  "snake/normal": glutton,
  "snake/fast": glutton,
  "gomoku/gauntlet": rowCounter,
};
