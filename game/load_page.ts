import type { CreatePage } from "@/client/game_ui.ts";

/** As in load_ui.ts, the bundler makes a chunk of every file that fits this pattern. */
export async function loadPage(game: string, page: string): Promise<CreatePage> {
  const module: { createPage: CreatePage } = await import(`./${game}/ui/${page}.page.tsx`);
  return module.createPage;
}
