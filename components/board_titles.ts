import type { BoardTitles } from "@/client/saves/SentResults.tsx";
import { GAMES } from "@/game/catalog.ts";

const MODES = GAMES.flatMap((game) =>
  game.modes.map(({ id, title, ranked }) => (
    { key: `${game.id}/${id}`, title: `${game.title} ${title}`, ranked }
  ))
);

/** For islands' props. Imported in the browser, it would bring every game's rules along. */
export const BOARD_TITLES: BoardTitles = Object.fromEntries(
  MODES.filter(({ ranked }) => ranked).map(({ key, title }) => [key, title]),
);

/** The game's title, then the mode's. */
export function modeTitle({ game, mode }: { game: string; mode: string }): string {
  return MODES.find(({ key }) => key === `${game}/${mode}`)?.title ?? game;
}
