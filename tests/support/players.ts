import { pilot, SKILLS } from "@/bots/aircraft_arcade.ts";
import { hunter } from "@/bots/aircraft_classic.ts";
import { rowCounter } from "@/bots/gomoku.ts";
import type { Bot } from "@/bots/play.ts";
import { glutton } from "@/bots/snake.ts";
import { tactician } from "@/bots/tactics.ts";

/** For every ranked mode, a bot that finishes a ranked run. Tests of all modes go by this table. */
export const PLAYERS: Record<string, () => Bot<never>> = {
  "aircraft/classic": hunter,
  "aircraft/arcade": () => pilot(SKILLS.weak),
  "aircraft/daily": () => pilot(SKILLS.weak),
  "snake/arcade": glutton,
  "snake/daily": glutton,
  "snake/slow": glutton,
  "snake/normal": glutton,
  "snake/fast": glutton,
  "gomoku/gauntlet": rowCounter,
  "tactics/campaign": tactician,
  "tactics/daily": tactician,
};
