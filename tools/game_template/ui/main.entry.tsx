// The play page and the replay viewer load this file, and get all that they need from `createUi`.

import type { GameUi } from "@/client/game_ui.ts";
import { MODES, type State, type Stepped, STEPS } from "../rules/rules.ts";
import { createInput } from "./input.tsx";
import { FloorView } from "./view.ts";

export function createUi(mode: keyof typeof MODES): GameUi<State, Stepped> {
  return {
    mode: MODES[mode],
    help: [
      { topic: "Mouse", text: "Click a lit tile." },
      { topic: "Keys", text: "Arrows or W A S D to step, Esc to pause." },
      { topic: "Touch", text: "Tap a lit tile, or swipe." },
      { topic: "Rules", text: `Gather what you can in ${STEPS} steps, and don't get stranded.` },
    ],
    createView: (surface) => new FloorView(surface),
    createInput,
  };
}
