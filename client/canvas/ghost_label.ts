import type { FieldCanvas } from "./field_canvas.ts";
import { Label } from "./paint.ts";

/** Every ghost is this pale and unfilled, which nothing that can hurt or be steered is. */
export const GHOST_COLOUR = "#ffffff80";

const MIN_PIXELS = 12;
const MIN_UNITS = 20;
/** Painted large and drawn smaller, so that it is sharp on a phone too. */
const SIZE = 40;
const LABEL = new Label(SIZE, "#ffffffb0", 0.5);

/** The rival's name, just above (`x`, `y`), and readable however small the field is. */
export function drawGhostName(surface: FieldCanvas, name: string, x: number, y: number): void {
  const { context, scale } = surface;
  const zoom = Math.max(MIN_UNITS, MIN_PIXELS * devicePixelRatio / scale) / SIZE;
  context.save();
  context.translate(x, y);
  context.scale(zoom, zoom);
  LABEL.draw(surface, name, 0, -SIZE / 2);
  context.restore();
}
