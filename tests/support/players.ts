import type { Bot } from "@/core/bot.ts";
import { pilot, SKILLS } from "@/game/aircraft/arcade_bot.ts";
import { hunter } from "@/game/aircraft/classic_bot.ts";
import { rowCounter } from "@/game/gomoku/bot.ts";
import { foodChaser } from "@/game/snake/bot.ts";
import { tactician } from "@/game/tactics/bot.ts";

/** For every ranked mode, a bot that finishes a ranked run. Tests of all modes go by this table. */
export const PLAYERS: Record<string, () => Bot<never>> = {
  "aircraft/classic": hunter,
  "aircraft/arcade": () => pilot(SKILLS.weak),
  "aircraft/daily": () => pilot(SKILLS.weak),
  "snake/arcade": foodChaser,
  "snake/daily": foodChaser,
  "snake/slow": foodChaser,
  "snake/normal": foodChaser,
  "snake/fast": foodChaser,
  "gomoku/gauntlet": rowCounter,
  "tactics/campaign": tactician,
  "tactics/daily": tactician,
};
