import { AIRSPACE } from "@/game/aircraft/arcade/ship.ts";
import type { ArcadeState } from "@/game/aircraft/arcade/state.ts";
import { BUTTON_BOMB } from "@/game/aircraft/arcade/tuning.ts";
import { BUTTON_FIRE } from "@/game/aircraft/field.ts";
import type { Controls, Seat } from "../../cabinet.ts";
import { onGameKey } from "../../keys.ts";
import type { Stage } from "../../stage.ts";
import { Pilot } from "../pilot.ts";
import { FireToggle, TouchButton } from "../touch_buttons.tsx";
import { Trigger } from "../trigger.ts";
import { reachStage } from "./progress.ts";
import type { ArcadeView } from "./view.ts";

const BOMB_KEYS = ["KeyX", "ShiftLeft", "ShiftRight"];
const RIGHT_BUTTON = 2;

export function createControls(seat: Seat<ArcadeState>, stage: Stage, view: ArcadeView): Controls {
  const { x, y } = seat.state().ship;
  const pilot = new Pilot(seat, stage, AIRSPACE, { x, y }, false);
  pilot.autoFire.value = matchMedia("(pointer: coarse)").matches;
  view.destination = pilot.target;

  const bombs = new Trigger();
  const bomb = (): void => {
    bombs.press("tap", seat.playing());
    bombs.lift("tap");
  };
  // Not `pointerdown`, which a second button does not send while the first is firing.
  addEventListener("mousedown", ({ button }) => button === RIGHT_BUTTON && bomb(), {
    signal: seat.signal,
  });
  onGameKey(seat.signal, ({ code, repeat }) => {
    if (!repeat && BOMB_KEYS.includes(code)) bomb();
    return false;
  });

  let stageReached = 0;
  return {
    nextMove() {
      const state = seat.state();
      // Here rather than in the view, so that watching a replay opens nothing.
      if (state.stage > stageReached) reachStage(stageReached = state.stage);
      const { x, y, fire } = pilot.tick(state.ship);
      // The rules ignore a tick of hit-stop, so a bomb waits for the next that counts.
      const bombing = state.hitStop === 0 && bombs.next();
      return [y, (fire ? BUTTON_FIRE : 0) | (bombing ? BUTTON_BOMB : 0), x];
    },
    release() {
      pilot.release();
      bombs.release();
    },
    Panel: () => (
      <>
        <TouchButton label="Bomb" act={bomb} />
        <FireToggle firing={pilot.autoFire} />
      </>
    ),
  };
}
