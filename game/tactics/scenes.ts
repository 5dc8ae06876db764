import type { Scene } from "@/core/scene.ts";
import { tactician } from "./bot.ts";
import type { TacticsState } from "./rules/rules.ts";

const lastBattle: Scene<TacticsState> = {
  title: "The last battle of Tactics",
  mode: "campaign",
  move: tactician(3),
  begins: ({ battle, turn }) => battle === 6 && turn === 2,
  photogenic: () => true,
  crop: { x: 0, y: 52, width: 960 },
};

export const SCENES: Scene[] = [lastBattle];
