import type { GameUi } from "@/client/game_ui.ts";
import type { Mode } from "@/core/mode.ts";
import { CLOSE, computer, local } from "../rules/friendly.ts";
import { gauntlet } from "../rules/gauntlet.ts";
import { GomokuController } from "./controller.ts";
import { BoardInput } from "./input.ts";
import { Panel } from "./Panel.tsx";
import { type GomokuEvent, type GomokuState, GomokuView } from "./view.ts";

const MODES: Record<string, Mode<GomokuState, GomokuEvent>> = { computer, local, gauntlet };

export function createUi(id: string): GameUi<GomokuState, GomokuEvent, GomokuView> {
  const aids = MODES[id] === gauntlet ? "" : " U undoes, R redoes, H hints.";
  return {
    mode: MODES[id],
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
