import type { MatchUi } from "@/client/live/match_ui.ts";
import { online, type OnlineState } from "../rules/online.ts";
import { BoardInput, inputHelp } from "./input.ts";
import { MatchController } from "./match_controller.ts";
import { MatchPanel } from "./MatchPanel.tsx";
import { type GomokuEvent, GomokuView } from "./view.ts";

export function createUi(_mode: string): MatchUi<OnlineState, GomokuEvent, GomokuView> {
  return {
    rules: online,
    help: inputHelp("N numbers the stones."),
    createView: (surface) => new GomokuView(surface),

    createInput(match, surface, view) {
      const controller = new MatchController(match);
      view.overlay = new BoardInput(controller, surface).overlay;
      return {
        Panel: () => <MatchPanel controller={controller} />,
        cancel: () => controller.closeReview(),
      };
    },
  };
}
