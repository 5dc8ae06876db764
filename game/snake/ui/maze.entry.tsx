import type { GameUi } from "@/client/game_ui.ts";
import {
  atGardenStart,
  blocked,
  maze,
  type MazeEvent,
  type MazeState,
} from "../rules/maze/rules.ts";
import { CONTROLS_HELP, createInput } from "./input.ts";
import { MazeView } from "./maze/view.ts";
import type { Course } from "./steering.ts";

const COURSE: Course<MazeState> = {
  atStart: atGardenStart,
  arriving: ({ arriving }) => arriving > 0,
  blocked,
};

export function createUi(): GameUi<MazeState, MazeEvent, MazeView> {
  return {
    mode: maze,
    help: [
      ...CONTROLS_HELP,
      { topic: "Rules", text: "Eat every orange to open the gate. Quicker pays more." },
    ],
    createView: (surface) => new MazeView(surface),
    createInput: (run, _surface, view) => createInput(COURSE, run, view),
  };
}
