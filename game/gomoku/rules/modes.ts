import { computer, local } from "./friendly.ts";
import { gauntlet } from "./gauntlet.ts";
import { puzzles } from "./puzzles.ts";

export const GOMOKU_MODES = { computer, local, gauntlet, puzzles };
