import type { GameUi } from "@/client/game_ui.ts";
import { ARCADE_MODES, type ArcadeMode } from "../rules/arcade/rules.ts";
import type { ArcadeEvent, ArcadeState } from "../rules/arcade/state.ts";
import { blitz } from "../rules/blitz/rules.ts";
import type { BlitzState } from "../rules/blitz/state.ts";
import { createInput } from "./arcade/controls.tsx";
import { furthestStage } from "./arcade/progress.ts";
import { ArcadeView } from "./arcade/view.ts";

const DRAWN = /^(shot|bomb|warning|boss(Arrived|Phase|Down)|shipHit|volley|hit|kill|graze)$/;

/** Blitz, with only the events that Arcade's view knows. */
const drawableBlitz: ArcadeMode = {
  ...blitz,
  step: (state, move) =>
    blitz.step(state as BlitzState, move).filter((event): event is ArcadeEvent =>
      DRAWN.test(event.type)
    ),
};

export function createUi(
  mode: keyof typeof ARCADE_MODES | "blitz",
): GameUi<ArcadeState, ArcadeEvent, ArcadeView> {
  return {
    mode: mode === "blitz" ? drawableBlitz : ARCADE_MODES[mode],
    help: [
      { topic: "Mouse", text: "Move to fly, hold to fire, right-click to bomb." },
      {
        topic: "Keys",
        text: "Arrows or WASD to fly, Space to fire, X or Shift to bomb, Esc to pause.",
      },
      { topic: "Touch", text: "Drag anywhere to fly. The ship fires by itself." },
      {
        topic: "Rules",
        text: "Only the ship's bright core can be hit. Kills and near misses keep the chain.",
      },
    ],
    createView: (surface) => new ArcadeView(surface),
    createInput,
    offers: (_option, stage) => Number(stage) <= furthestStage(),
    figures: ({ accuracy: { fired, hit }, chain }) => [
      ["Accuracy", `${Math.round(100 * hit / Math.max(1, fired))}%`],
      ["Best chain", `${chain.best}`],
    ],
  };
}
