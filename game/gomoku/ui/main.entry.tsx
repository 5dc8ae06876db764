import type { GameUi } from "@/client/game_ui.ts";
import { CLOSE, computer, type FriendlyState, local } from "../rules/friendly.ts";
import { FriendlyController } from "./friendly_controller.ts";
import { FriendlyPanel } from "./FriendlyPanel.tsx";
import { bindBoard, inputHelp } from "./input.ts";
import { type GomokuEvent, GomokuView } from "./view.ts";

const MODES = { computer, local };

export function createUi(id: keyof typeof MODES): GameUi<FriendlyState, GomokuEvent, GomokuView> {
  return {
    mode: MODES[id],
    help: [
      ...inputHelp("U undoes, R redoes, H hints."),
      { topic: "Rules", text: "Black moves first. Five in a row wins." },
    ],
    createView: (surface) => new GomokuView(surface),

    createInput(run, surface, view) {
      const controller = new FriendlyController(run);
      bindBoard(controller, surface, view);
      return { Panel: () => <FriendlyPanel controller={controller} /> };
    },

    closingMove: ({ result }) => result && CLOSE,
  };
}
