import type { GameUi } from "@/client/game_ui.ts";
import { reviewUrl } from "../records/link.ts";
import { positionOf, puzzles, type PuzzlesState } from "../rules/puzzles.ts";
import { bindBoard, inputHelp } from "./input.ts";
import { PuzzleController } from "./puzzle_controller.ts";
import { PuzzlePanel } from "./PuzzlePanel.tsx";
import { type GomokuEvent, GomokuView } from "./view.ts";

export function createUi(): GameUi<PuzzlesState, GomokuEvent, GomokuView> {
  return {
    mode: puzzles,
    help: [
      ...inputHelp(""),
      { topic: "Rules", text: "Make a four with every stone, until White cannot block." },
    ],
    createView: (surface) => new GomokuView(surface, "Puzzle"),

    createInput(run, surface, view) {
      const controller = new PuzzleController(run, view);
      bindBoard(controller, surface, view);
      return { Panel: () => <PuzzlePanel controller={controller} /> };
    },

    lostTitle: "Puzzles done",
    figures: ({ points }) => [["Points", points.join(" + ")]],

    links({ points, puzzles }) {
      const missed = points.indexOf(0);
      if (missed < 0) return [];
      return [[`Study puzzle ${missed + 1}`, reviewUrl(positionOf(puzzles[missed]))]];
    },
  };
}
