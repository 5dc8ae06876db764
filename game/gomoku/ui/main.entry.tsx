import type { GameUi } from "@/client/game_ui.ts";
import { CLOSE } from "../rules/friendly.ts";
import { GOMOKU_MODES } from "../rules/modes.ts";
import { BoardInput, inputHelp } from "./input.ts";
import { RunController } from "./run_controller.ts";
import { RunPanel } from "./RunPanel.tsx";
import { type GomokuEvent, GomokuView, type RunState } from "./view.ts";

export function createUi(
  id: keyof typeof GOMOKU_MODES,
): GameUi<RunState, GomokuEvent, GomokuView> {
  return {
    mode: GOMOKU_MODES[id],
    help: [
      ...inputHelp(id === "gauntlet" ? "" : "U undoes, R redoes, H hints."),
      { topic: "Rules", text: "Black moves first. Five or more in a row wins." },
    ],
    createView: (surface) => new GomokuView(surface),

    createInput(run, surface, view) {
      const controller = new RunController(run, view);
      view.overlay = new BoardInput(controller, surface).overlay;
      return {
        Panel: () => <RunPanel controller={controller} />,
        cancel: () => controller.closeReview(),
      };
    },

    closingMove: (state) => "closed" in state && state.result ? CLOSE : null,
  };
}
