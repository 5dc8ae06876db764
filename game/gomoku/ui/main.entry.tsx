import type { GameUi } from "@/client/game_ui.ts";
import { CLOSE } from "../rules/friendly.ts";
import { GOMOKU_MODES } from "../rules/modes.ts";
import { GomokuController } from "./controller.ts";
import { BoardInput } from "./input.ts";
import { Panel } from "./Panel.tsx";
import { type GomokuEvent, type GomokuState, GomokuView } from "./view.ts";

export function createUi(
  id: keyof typeof GOMOKU_MODES,
): GameUi<GomokuState, GomokuEvent, GomokuView> {
  const aids = id === "gauntlet" ? "" : " U undoes, R redoes, H hints.";
  return {
    mode: GOMOKU_MODES[id],
    help: [
      { topic: "Mouse", text: "Click a point." },
      { topic: "Keys", text: `Arrows aim and Enter places.${aids}` },
      { topic: "Touch", text: "Tap a point, then tap it again." },
      { topic: "Rules", text: "Black moves first. Five or more in a row wins." },
    ],
    createView: (surface) => new GomokuView(surface),

    createInput(run, surface, view) {
      const controller = new GomokuController(run, view);
      const input = new BoardInput(controller, surface);
      view.overlay = () => run.signal.aborted ? {} : input.overlay();
      return {
        Panel: () => <Panel controller={controller} />,
        cancel() {
          const reviewing = controller.review.peek() !== null;
          if (reviewing) controller.closeReview();
          return reviewing;
        },
      };
    },

    closingMove: (state) => "closed" in state && state.result ? CLOSE : null,
  };
}
