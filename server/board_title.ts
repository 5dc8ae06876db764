import { findGame, findMode } from "./games.ts";

/** The game's title, a comma, and the mode's. */
export function boardTitle({ game, mode }: { game: string; mode: string }): string {
  return `${findGame(game).title}, ${findMode(game, mode).title}`;
}
