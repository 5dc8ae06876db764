import type { Scene } from "@/core/scene.ts";
import { rowCounter } from "./bot.ts";
import type { GauntletState } from "./rules/gauntlet.ts";

const gauntletRound: Scene<GauntletState> = {
  title: "A round of Gomoku",
  mode: "gauntlet",
  move: rowCounter(),
  begins: ({ moves }) => moves.length >= 30,
  photogenic: () => true,
  crop: { x: 20, y: 200, width: 960 },
};

export const SCENES: Scene[] = [gauntletRound];
