import type { HelpLine, PlayerInput, RunControls } from "@/client/game_ui.ts";
import { DIRECTION_KEYS, onGameKey } from "@/client/input/keys.ts";
import { onSwipe } from "@/client/input/swipes.ts";
import type { CommonState } from "../rules/body.ts";
import type { LawnView } from "./lawn_view.ts";
import { type Course, Steering } from "./steering.ts";

export const CONTROLS_HELP: HelpLine[] = [
  { topic: "Mouse", text: "Drag to turn." },
  { topic: "Keys", text: "Arrows or WASD to turn." },
  { topic: "Touch", text: "Swipe anywhere to turn." },
];

export function createInput<State extends CommonState>(
  course: Course<State>,
  run: RunControls<State>,
  view: LawnView,
): PlayerInput {
  const steering = new Steering(course, run.state);
  view.player = { best: run.best, awaited: () => steering.waiting && run.playing() };

  /** Also in the countdown, for a snake that was paused in front of a wall. */
  const listening = (): boolean => run.playing() || view.countingDown;
  const steer = (onScreen: number): void => steering.steer(view.surface.fieldDirection(onScreen));
  onSwipe(run.signal, (direction) => listening() && steer(direction));
  onGameKey(run.signal, ({ code, repeat }) => {
    const direction = DIRECTION_KEYS[code];
    if (direction === undefined || !listening()) return false;
    // A key that is still down from the last garden must not start the next.
    if (!(repeat && steering.waiting)) steer(direction);
    return true;
  });

  return {
    nextMove() {
      const direction = steering.next();
      return direction === null ? null : [direction];
    },
    release: () => steering.clear(),
  };
}
