import { ARCADE_MODES } from "@/game/aircraft/arcade/rules.ts";
import type { ArcadeEvent, ArcadeState } from "@/game/aircraft/arcade/state.ts";
import type { Cabinet } from "../../cabinet.ts";
import { createControls } from "./controls.tsx";
import { furthestStage } from "./progress.ts";
import { ArcadeView } from "./view.ts";

export function cabinet(mode: string): Cabinet<ArcadeState, ArcadeEvent, ArcadeView> {
  return {
    mode: ARCADE_MODES[mode],
    help: [
      { topic: "Mouse", text: "Move to fly, hold to fire, right-click to bomb." },
      {
        topic: "Keys",
        text: "Arrows or WASD to fly, Space to fire, X or Shift to bomb, Esc to pause.",
      },
      { topic: "Touch", text: "Drag anywhere to fly. The ship fires by itself." },
      {
        topic: "Rules",
        text: "Only the ship's bright core can be hit. Kills and near misses keep the chain.",
      },
    ],
    createView: (stage) => new ArcadeView(stage),
    createControls,
    offers: (_option, stage) => Number(stage) <= furthestStage(),
    figures: ({ accuracy: { fired, hit }, chain }) => [
      ["Accuracy", `${Math.round(100 * hit / Math.max(1, fired))}%`],
      ["Best chain", `${chain.best}`],
    ],
  };
}
