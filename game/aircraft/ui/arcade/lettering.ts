import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";

/** 12 px on a phone that is 390 px wide. */
const SMALLEST_TEXT = 37;
export const GOLD = "#ffcf70";
export const QUIET = "#a9b8dc";

/** Text drawn directly: it changes too often to be worth a cached bitmap. */
export function write(
  { context }: FieldCanvas,
  text: string,
  x: number,
  y: number,
  colour: string,
  align: CanvasTextAlign = "center",
  size = SMALLEST_TEXT,
): void {
  context.font = `700 ${size}px system-ui, sans-serif`;
  context.textAlign = align;
  context.fillStyle = colour;
  context.fillText(text, x, y + size * 0.35);
}

export function drawMeter(
  { context }: FieldCanvas,
  colour: string,
  left: number,
  top: number,
  width: number,
  height: number,
  filled: number,
): void {
  context.fillStyle = `${colour}33`;
  context.fillRect(left, top, width, height);
  context.fillStyle = colour;
  context.fillRect(left, top, width * Math.max(0, filled), height);
}
