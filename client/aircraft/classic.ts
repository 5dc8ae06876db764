import {
  classic,
  type ClassicEvent,
  type ClassicState,
  passedLevelOne,
} from "@/game/aircraft/classic.ts";
import { AIRCRAFT, LEVELS } from "@/game/aircraft/classic_tuning.ts";
import { BUTTON_FIRE, FIELD } from "@/game/aircraft/field.ts";
import type { Cabinet, Controls, Interlude, Seat } from "../cabinet.ts";
import type { Stage } from "../stage.ts";
import { centreOf, ClassicView } from "./classic_view.ts";
import { type Airspace, Pilot } from "./pilot.ts";
import { FireToggle } from "./touch_buttons.tsx";

const LEFT_EDGE: Airspace = {
  min: { x: AIRCRAFT.width / 2, y: FIELD.top + AIRCRAFT.height / 2 },
  max: { x: AIRCRAFT.width / 2, y: FIELD.height - AIRCRAFT.height / 2 },
};

const LEVEL_PASSED: Interlude = {
  title: "Level 1 passed",
  text: `Next, the score starts again and the monsters are faster. At ${LEVELS[2].goal} points ` +
    "the boss arrives.",
  action: "Next level",
};

export function cabinet(): Cabinet<ClassicState, ClassicEvent, ClassicView> {
  return {
    mode: classic,
    help: [
      { topic: "Mouse", text: "Move to fly, click or hold to fire, right-click to pause." },
      { topic: "Keys", text: "↑ ↓ or W S to fly, Space to fire, Esc to pause." },
      { topic: "Touch", text: "Drag anywhere to fly. Tap Fire to start or stop shooting." },
    ],
    createView: (stage) => new ClassicView(stage),
    createControls,
    rankingRule: "only victories count",
    interlude: (state) => passedLevelOne(state) ? LEVEL_PASSED : null,
  };
}

function createControls(seat: Seat<ClassicState>, stage: Stage, view: ClassicView): Controls {
  const [x, y] = centreOf(seat.state().aircraft, AIRCRAFT);
  const pilot = new Pilot(seat, stage, LEFT_EDGE, { x, y });
  view.destination = () => pilot.target.y;
  return {
    nextMove() {
      const { y, fire } = pilot.tick();
      return [y, fire ? BUTTON_FIRE : 0];
    },
    release: () => pilot.release(),
    Panel: () => FireToggle({ firing: pilot.autoFire }),
  };
}
