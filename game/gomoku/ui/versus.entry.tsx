import type { MatchUi } from "@/client/live/match_ui.ts";
import type { GameState } from "../rules/game.ts";
import { online } from "../rules/online.ts";
import { bindBoard, inputHelp } from "./input.ts";
import { MatchController } from "./match_controller.ts";
import { MatchPanel } from "./MatchPanel.tsx";
import { type GomokuEvent, GomokuView } from "./view.ts";

export function createUi(): MatchUi<GameState, GomokuEvent, GomokuView> {
  return {
    rules: online,
    help: inputHelp("N numbers the stones."),
    createView: (surface) => new GomokuView(surface),

    createInput(match, surface, view) {
      const controller = new MatchController(match);
      bindBoard(controller, surface, view);
      return { Panel: () => <MatchPanel controller={controller} /> };
    },
  };
}
