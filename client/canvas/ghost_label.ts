import type { FieldCanvas } from "./field_canvas.ts";
import { Label } from "./paint.ts";

/** Every ghost is this pale and unfilled, which nothing that can hurt or be steered is. */
export const GHOST_COLOUR = "#ffffff80";

const MIN_PIXELS = 12;
const SIZE = 20;
const LABEL = new Label(SIZE, "#ffffffb0", 0.5);

/** The rival's name, just above (`x`, `y`), and readable however small the field is. */
export function drawGhostName(surface: FieldCanvas, name: string, x: number, y: number): void {
  const { context, scale } = surface;
  const zoom = Math.max(1, MIN_PIXELS * devicePixelRatio / (SIZE * scale));
  context.save();
  context.translate(x, y);
  context.scale(zoom, zoom);
  LABEL.draw(surface, name, 0, -SIZE / 2);
  context.restore();
}
