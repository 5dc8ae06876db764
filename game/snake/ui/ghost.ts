import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { drawGhostName, GHOST_COLOUR } from "@/client/canvas/ghost_label.ts";
import { TURN } from "@/client/canvas/paint.ts";
import type { GhostFrame } from "@/client/game_ui.ts";
import type { CommonState } from "../rules/body.ts";
import { distance } from "../rules/grid.ts";
import { centreOf } from "./layout.ts";

const HEAD_RADIUS = 10;

/** A dotted trail behind a ring, which looks like nothing that a snake could hit. */
export function drawGhost(
  surface: FieldCanvas,
  { state, blend, name }: GhostFrame<CommonState>,
): void {
  const { context } = surface;
  const { snake } = state;
  // Only a portal parts two cells of a body, and nothing is drawn across the gap.
  const followsOn = (index: number): boolean => distance(snake[index - 1], snake[index]) === 1;
  const [to, from] = [snake[0], snake[followsOn(1) ? 1 : 0]].map(centreOf);
  const [x, y] = [from.x + (to.x - from.x) * blend, from.y + (to.y - from.y) * blend];
  context.save();
  context.strokeStyle = GHOST_COLOUR;
  context.lineCap = "round";
  context.lineWidth = 3;
  context.beginPath();
  context.arc(x, y, HEAD_RADIUS, 0, TURN);
  context.stroke();
  context.lineWidth = 6;
  context.setLineDash([0, 15]);
  context.lineDashOffset = 8;
  context.beginPath();
  context.moveTo(x, y);
  for (let index = 1; index < snake.length; index++) {
    const point = centreOf(snake[index]);
    context[followsOn(index) ? "lineTo" : "moveTo"](point.x, point.y);
  }
  context.stroke();
  context.restore();
  drawGhostName(surface, name, x, y, HEAD_RADIUS + 4);
}
