import { computer, local } from "./friendly.ts";
import { gauntlet } from "./gauntlet.ts";

export const GOMOKU_MODES = { computer, local, gauntlet };
