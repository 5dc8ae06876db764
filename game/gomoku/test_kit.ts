import type { TestKit } from "@/core/test_kit.ts";
import { friendlyPlayer, onlinePlayer, puzzleSolver, rowCounter } from "./bot.ts";
import { SCENES } from "./scenes.ts";

export const kit: TestKit = {
  bots: {
    computer: friendlyPlayer,
    local: friendlyPlayer,
    gauntlet: rowCounter,
    puzzles: puzzleSolver,
  },
  versusBots: { online: onlinePlayer },
  browser: { mode: "gauntlet", keys: ["ArrowUp", "Enter"] },
  scenes: SCENES,
};
