import type { GameUi, LoadUi } from "@/client/game_ui.ts";

/** The bundler makes a chunk of every file that fits this pattern, and a page loads only one. */
export const loadUi: LoadUi = async (game, { id, ui = "main" }) => {
  const entry: { createUi(mode: string): GameUi } = await import(`./${game}/ui/${ui}.entry.tsx`);
  return entry.createUi(id);
};
