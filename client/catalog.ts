import type { Cabinet } from "./cabinet.ts";

type Loader = () => Promise<{ cabinet(mode: string): Cabinet }>;

/** By `game/mode`, or by `game` where its modes share their code. A page loads only one. */
const LOADERS: Record<string, Loader> = {
  "aircraft/classic": () => import("./aircraft/classic.ts"),
  aircraft: () => import("./aircraft/arcade/cabinet.ts"),
  "snake": () => import("./snake/cabinet.ts"),
  gomoku: () => import("./gomoku/cabinet.tsx"),
  tactics: () => import("./tactics/cabinet.tsx"),
};

export async function loadCabinet(game: string, mode: string): Promise<Cabinet> {
  const { cabinet } = await (LOADERS[`${game}/${mode}`] ?? LOADERS[game])();
  return cabinet(mode);
}
