import type { BoardTitles } from "@/client/saves/SentResults.tsx";
import { GAMES } from "@/game/catalog.ts";

/** For islands' props. Imported in the browser, it would bring every game's rules along. */
export const BOARD_TITLES: BoardTitles = Object.fromEntries(
  GAMES.flatMap((game) =>
    game.modes.filter(({ ranked }) => ranked)
      .map((mode) => [`${game.id}/${mode.id}`, `${game.title} ${mode.title}`])
  ),
);
