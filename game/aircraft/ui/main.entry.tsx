import type { GameUi } from "@/client/game_ui.ts";
import { ARCADE_MODES } from "../rules/arcade/rules.ts";
import type { ArcadeEvent, ArcadeState } from "../rules/arcade/state.ts";
import { arcadeStaging } from "./arcade/arcade_staging.ts";
import { CONTROLS_HELP, createInput } from "./arcade/controls.tsx";
import { furthestStage } from "./arcade/progress.ts";
import { FlightView } from "./arcade/view.ts";

export function createUi(
  mode: keyof typeof ARCADE_MODES,
): GameUi<ArcadeState, ArcadeEvent, FlightView<ArcadeState, ArcadeEvent>> {
  return {
    mode: ARCADE_MODES[mode],
    help: [...CONTROLS_HELP, {
      topic: "Rules",
      text: "Only the ship's bright core can be hit. Kills and near misses keep the chain.",
    }],
    createView: (surface) => new FlightView(surface, arcadeStaging()),
    createInput,
    offers: (_option, stage) => Number(stage) <= furthestStage(),
    figures: ({ accuracy: { fired, hit }, chain }) => [
      ["Accuracy", `${Math.round(100 * hit / Math.max(1, fired))}%`],
      ["Best chain", `${chain.best}`],
    ],
  };
}
