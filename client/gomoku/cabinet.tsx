import { CLOSE, computer, local } from "@/game/gomoku/friendly.ts";
import { gauntlet } from "@/game/gomoku/gauntlet.ts";
import type { Mode } from "@/game/mode.ts";
import type { Cabinet } from "../cabinet.ts";
import { BoardInput } from "./input.ts";
import { Match } from "./match.ts";
import { Panel } from "./Panel.tsx";
import { type GomokuEvent, type GomokuState, GomokuView } from "./view.ts";

const MODES: Record<string, Mode<GomokuState, GomokuEvent>> = { computer, local, gauntlet };

export function cabinet(id: string): Cabinet<GomokuState, GomokuEvent, GomokuView> {
  const aids = MODES[id] === gauntlet ? "" : " U undoes, R redoes, H hints.";
  return {
    mode: MODES[id],
    help: [
      { topic: "Mouse", text: "Click a point." },
      { topic: "Keys", text: `Arrows aim and Enter places.${aids}` },
      { topic: "Touch", text: "Tap a point, then tap it again." },
      { topic: "Rules", text: "Black moves first. Five or more in a row wins." },
    ],
    createView: (stage) => new GomokuView(stage),

    createControls(seat, stage, view) {
      const match = new Match(seat, view);
      const input = new BoardInput(match, stage);
      view.overlay = () => seat.signal.aborted ? {} : input.overlay();
      return {
        Panel: () => <Panel match={match} />,
        cancel() {
          const reviewing = match.review.peek() !== null;
          if (reviewing) match.closeReview();
          return reviewing;
        },
      };
    },

    closingMove: (state) => "closed" in state && state.result ? CLOSE : null,
  };
}
