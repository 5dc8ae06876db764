import type { LoadUi } from "@/client/game_ui.ts";
import type { MatchUi } from "@/client/live/match_ui.ts";

/** The bundler makes a chunk of every file that fits this pattern, and a page loads only one. */
async function load<Ui>(game: string, entry: string, mode: string): Promise<Ui> {
  // Sprites keep whichever face they were first painted in.
  const font = document.fonts.load("1em Display").catch(() => {});
  const module: { createUi(mode: string): Ui } = await import(`./${game}/ui/${entry}.entry.tsx`);
  await font;
  return module.createUi(mode);
}

export const loadUi: LoadUi = (game, { id, ui = "main" }) => load(game, ui, id);

export function loadMatchUi(game: string, mode: string): Promise<MatchUi> {
  return load(game, "versus", mode);
}
