import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import type { HelpLine, PlayerInput, RunControls } from "@/client/game_ui.ts";
import { onGameKey } from "@/client/input/keys.ts";
import { AIRSPACE } from "../../rules/arcade/ship.ts";
import type { ArcadeState } from "../../rules/arcade/state.ts";
import { BUTTON_BOMB } from "../../rules/arcade/tuning.ts";
import { BUTTON_FIRE, type Point } from "../../rules/field.ts";
import { ShipInput } from "../ship_input.ts";
import { AutoFireToggle, TouchButton } from "../touch_buttons.tsx";
import { Trigger } from "../trigger.ts";
import { reachStage } from "./progress.ts";

const BOMB_KEYS = ["KeyX", "ShiftLeft", "ShiftRight"];
const RIGHT_BUTTON = 2;

export const CONTROLS_HELP: HelpLine[] = [
  { topic: "Mouse", text: "Move to fly. Hold to fire. Right-click to bomb." },
  { topic: "Keys", text: "Arrows to fly. Space to fire. X to bomb." },
  { topic: "Touch", text: "Drag anywhere to fly." },
];

export function createInput(
  run: RunControls<ArcadeState>,
  surface: FieldCanvas,
  view: { destination?: Point },
): PlayerInput {
  const { x, y } = run.state().ship;
  const shipInput = new ShipInput(run, surface, AIRSPACE, { x, y }, false);
  view.destination = shipInput.target;

  const bombs = new Trigger();
  const bomb = (): void => {
    bombs.press("tap", run.playing());
    bombs.lift("tap");
  };
  // Not `pointerdown`, which a second button does not send while the first is firing.
  addEventListener("mousedown", ({ button }) => button === RIGHT_BUTTON && bomb(), {
    signal: run.signal,
  });
  onGameKey(run.signal, ({ code, repeat }) => {
    if (!repeat && BOMB_KEYS.includes(code)) bomb();
    return false;
  });

  let stageReached = 0;
  return {
    nextMove() {
      const state = run.state();
      // Here rather than in the view, so that watching a replay unlocks no stage.
      if (!state.blitz && state.stage > stageReached) reachStage(stageReached = state.stage);
      const { x, y, fire } = shipInput.tick(state.ship);
      // The rules ignore a tick of hit-stop, so a bomb waits until that is over.
      const bombing = state.hitStop === 0 && bombs.next();
      return [y, (fire ? BUTTON_FIRE : 0) | (bombing ? BUTTON_BOMB : 0), x];
    },
    release() {
      shipInput.release();
      bombs.release();
    },
    Panel: () => (
      <>
        <TouchButton label="Bomb" act={bomb} />
        <AutoFireToggle />
      </>
    ),
  };
}
