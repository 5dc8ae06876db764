import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import type { GameUi, Interlude, PlayerInput, RunControls } from "@/client/game_ui.ts";
import { classic, type ClassicEvent, type ClassicState, passedLevelOne } from "../rules/classic.ts";
import { AIRCRAFT, LEVELS } from "../rules/classic_tuning.ts";
import { BUTTON_FIRE, FIELD } from "../rules/field.ts";
import { centreOf, ClassicView } from "./classic_view.ts";
import { type FlightBounds, ShipInput } from "./ship_input.ts";
import { AutoFireToggle } from "./touch_buttons.tsx";

const LEFT_EDGE: FlightBounds = {
  min: { x: AIRCRAFT.width / 2, y: FIELD.top + AIRCRAFT.height / 2 },
  max: { x: AIRCRAFT.width / 2, y: FIELD.height - AIRCRAFT.height / 2 },
};

const LEVEL_PASSED: Interlude = {
  title: "Level 1 passed",
  text: `Next, the score starts again and the monsters are faster. At ${LEVELS[2].goal} points ` +
    "the boss arrives.",
  action: "Next level",
};

export function createUi(): GameUi<ClassicState, ClassicEvent, ClassicView> {
  return {
    mode: classic,
    help: [
      { topic: "Mouse", text: "Move to fly. Click or hold to fire." },
      { topic: "Keys", text: "Arrows to fly. Space to fire." },
      { topic: "Touch", text: "Drag anywhere to fly." },
    ],
    createView: (surface) => new ClassicView(surface),
    createInput,
    rankingRule: "only victories count",
    interlude: (state) => passedLevelOne(state) ? LEVEL_PASSED : null,
  };
}

function createInput(
  run: RunControls<ClassicState>,
  surface: FieldCanvas,
  view: ClassicView,
): PlayerInput {
  const [x, y] = centreOf(run.state().aircraft, AIRCRAFT);
  const shipInput = new ShipInput(run, surface, LEFT_EDGE, { x, y });
  view.destination = () => shipInput.target.y;
  return {
    nextMove() {
      const { y, fire } = shipInput.tick();
      return [y, fire ? BUTTON_FIRE : 0];
    },
    release: () => shipInput.release(),
    Panel: AutoFireToggle,
  };
}
