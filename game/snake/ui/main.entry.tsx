import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import type { GameUi, PlayerInput, RunControls } from "@/client/game_ui.ts";
import { DIRECTION_KEYS, onGameKey } from "@/client/input/keys.ts";
import { onSwipe } from "@/client/input/swipes.ts";
import { opposite } from "../rules/grid.ts";
import { SNAKE_MODES, type SnakeEvent, type SnakeState } from "../rules/rules.ts";
import { EFFECTS, FOODS, SPEEDS, START } from "../rules/tuning.ts";
import { TurnQueue } from "./turns.ts";
import { SnakeView } from "./view.ts";

const SPECIAL_FOOD =
  `A bolt speeds you up for ×${EFFECTS.fast.pointFactor} points, a snowflake slows you, ` +
  `and grapes add ${FOODS.long.cells} cells and ${FOODS.long.points} points.`;

export function createUi(
  mode: keyof typeof SNAKE_MODES,
): GameUi<SnakeState, SnakeEvent, SnakeView> {
  return {
    mode: SNAKE_MODES[mode],
    help: [
      { topic: "Mouse", text: "Drag to turn." },
      { topic: "Keys", text: "Arrows or W A S D to turn, Esc to pause." },
      { topic: "Touch", text: "Swipe anywhere to turn." },
      { topic: "Rules", text: mode in SPEEDS ? "Each fruit is a point." : SPECIAL_FOOD },
    ],
    createView: (surface) => new SnakeView(surface),
    createInput,
  };
}

function createInput(
  run: RunControls<SnakeState>,
  _surface: FieldCanvas,
  view: SnakeView,
): PlayerInput {
  const turns = new TurnQueue();
  let waiting = atStart(run.state());
  view.player = { best: run.best, awaited: () => waiting && run.playing() };

  /** Also works in the countdown, for a snake that was paused in front of a wall. */
  const steer = (direction: number): boolean => {
    if (!run.playing() && !view.countingDown) return false;
    const heading = run.state().direction;
    if (direction !== opposite(heading)) waiting = false;
    turns.add(direction, heading);
    return true;
  };
  onSwipe(run.signal, steer);
  onGameKey(run.signal, ({ code }) => {
    const direction = DIRECTION_KEYS[code];
    return direction !== undefined && steer(direction);
  });

  return {
    nextMove: () => waiting ? null : [turns.take() ?? run.state().direction],
    release: () => turns.clear(),
  };
}

function atStart({ snake, score }: SnakeState): boolean {
  return score === 0 && snake.every(({ x, y }, i) => y === START.row && x === START.length - 1 - i);
}
