import type { FieldCanvas } from "./field_canvas.ts";
import { Label, textZoom } from "./paint.ts";

/** Every ghost is this pale and unfilled, which nothing that can hurt or be steered is. */
export const GHOST_COLOUR = "#ffffff80";

const SIZE = 20;
const LABEL = new Label(SIZE, "#ffffffb0", 0.5);

/** The rival's name, `clearance` above (`x`, `y`) on the screen. */
export function drawGhostName(
  surface: FieldCanvas,
  name: string,
  x: number,
  y: number,
  clearance = 0,
): void {
  const rise = clearance + SIZE / 2 * textZoom(surface, SIZE);
  surface.upright(x, y, () => LABEL.draw(surface, name, 0, -rise));
}
