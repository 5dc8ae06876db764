import { opposite } from "@/game/snake/grid.ts";
import { SNAKE_MODES, type SnakeEvent, type SnakeState } from "@/game/snake/rules.ts";
import { EFFECTS, FOODS, SPEEDS, START } from "@/game/snake/tuning.ts";
import type { Cabinet, Controls, Seat } from "../cabinet.ts";
import { DIRECTION_KEYS, onGameKey } from "../keys.ts";
import type { Stage } from "../stage.ts";
import { onSwipe } from "./swipes.ts";
import { TurnQueue } from "./turns.ts";
import { SnakeView } from "./view.ts";

const SPECIAL_FOOD =
  `A bolt speeds you up for ×${EFFECTS.fast.pointFactor} points, a snowflake slows you, ` +
  `and grapes add ${FOODS.long.cells} cells and ${FOODS.long.points} points.`;

export function cabinet(mode: string): Cabinet<SnakeState, SnakeEvent, SnakeView> {
  return {
    mode: SNAKE_MODES[mode],
    help: [
      { topic: "Mouse", text: "Drag to turn." },
      { topic: "Keys", text: "Arrows or W A S D to turn, Esc to pause." },
      { topic: "Touch", text: "Swipe anywhere to turn." },
      { topic: "Rules", text: mode in SPEEDS ? "Each fruit is a point." : SPECIAL_FOOD },
    ],
    createView: (stage) => new SnakeView(stage),
    createControls,
  };
}

function createControls(seat: Seat<SnakeState>, _stage: Stage, view: SnakeView): Controls {
  const turns = new TurnQueue();
  let waiting = atStart(seat.state());
  view.player = { best: seat.best, awaited: () => waiting && seat.playing() };

  /** Also works in the countdown, for a snake that was paused in front of a wall. */
  const steer = (direction: number): boolean => {
    if (!seat.playing() && !view.countingDown) return false;
    const heading = seat.state().direction;
    if (direction !== opposite(heading)) waiting = false;
    turns.add(direction, heading);
    return true;
  };
  onSwipe(seat.signal, steer);
  onGameKey(seat.signal, ({ code }) => {
    const direction = DIRECTION_KEYS[code];
    return direction !== undefined && steer(direction);
  });

  return {
    nextMove: () => waiting ? null : [turns.take() ?? seat.state().direction],
    release: () => turns.clear(),
  };
}

function atStart({ snake, score }: SnakeState): boolean {
  return score === 0 && snake.every(({ x, y }, i) => y === START.row && x === START.length - 1 - i);
}
