// Turns mouse, touch and keys into moves. The page saves and sends whatever `run.play` is given.

import { signal } from "@preact/signals";
import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import type { PlayerInput, RunControls } from "@/client/game_ui.ts";
import { focusFieldInPlay } from "@/client/input/field_focus.ts";
import { DIRECTION_KEYS, onGameKey } from "@/client/input/keys.ts";
import { onSwipe } from "@/client/input/swipes.ts";
import { neighbour, openDirections, pointsAt, type State } from "../rules/rules.ts";
import { isOnTile } from "./layout.ts";

const DIRECTION_NAMES = ["up", "right", "down", "left"];

export function createInput(run: RunControls<State>, surface: FieldCanvas): PlayerInput {
  const announcement = signal(describe(run.state()));

  /** Offers the rules only legal moves: they throw on any other. */
  function step(direction: number): void {
    if (!openDirections(run.state()).includes(direction)) return;
    run.play([direction]);
    announcement.value = describe(run.state());
  }

  function stepOnto(pointer: PointerEvent): void {
    const state = run.state();
    const direction = openDirections(state)
      .find((way) => isOnTile(surface.locate(pointer), neighbour(state.player, way)));
    if (direction !== undefined) step(direction);
  }

  onSwipe(run.signal, step, stepOnto);
  onGameKey(run.signal, ({ code, repeat }) => {
    const direction = DIRECTION_KEYS[code];
    if (direction === undefined || !run.playing()) return false;
    if (!repeat) step(direction);
    return true;
  });
  focusFieldInPlay(run, surface.canvas);

  // A screen reader cannot see the canvas.
  return { Panel: () => <p class="unseen" aria-live="polite">{announcement}</p> };
}

function describe(state: State): string {
  const gems = openDirections(state)
    .map((way) => `${pointsAt(state, neighbour(state.player, way))} ${DIRECTION_NAMES[way]}`);
  return `Score ${state.score}. Steps left: ${state.stepsLeft}. Gems: ${
    gems.join(", ") || "none"
  }.`;
}
