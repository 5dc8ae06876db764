import type { ModeId } from "@/db/ranked_runs.ts";
import { findMode, GAME_INFOS } from "../games.ts";

/** Every mode that has a board, in the catalog's order. */
export const RANKED_MODES: ModeId[] = GAME_INFOS.flatMap((game) =>
  game.modes.filter(({ ranked }) => ranked).map((mode) => ({ game: game.id, mode: mode.id }))
);

export const DAILY_MODES = RANKED_MODES.filter(({ game, mode }) => findMode(game, mode).daily);
