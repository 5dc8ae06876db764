import type { Bounds, FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { displayFont, LEAST_TEXT_SIZE } from "@/client/canvas/paint.ts";
import { Sprite } from "@/client/canvas/sprite.ts";
import { clamp } from "@/core/geometry.ts";
import { GOLD, QUIET } from "./palette.ts";

// Sizes are in CSS pixels. A gauge's text changes too often to be worth a bitmap.

export interface Gauge {
  caption: string;
  /** A line of text, or a row of icons. */
  value: string | Sprite[];
  colour: string;
  /** How full it is, from 0 to 1, and how many parts it has. */
  meter?: [filled: number, parts: number];
}

const PADDING = 8;
/** A letter's width as a part of its size, with some to spare. */
const LETTER_WIDTH = 0.58;

export function drawGauge(surface: FieldCanvas, gauge: Gauge, plate: Bounds): void {
  const { context } = surface;
  const { caption, value, colour, meter } = gauge;
  const left = plate.left + PADDING;
  const width = plate.width - 2 * PADDING;
  const { top, height } = plate;
  const size = height * 0.42;
  const baseline = top + 10 + height * 0.54;
  write(context, caption, left, top + 10 + height / 8, LEAST_TEXT_SIZE, QUIET);
  if (typeof value === "string") {
    const fitting = Math.min(size, width / (LETTER_WIDTH * value.length));
    write(context, value, left, baseline, Math.max(LEAST_TEXT_SIZE, Math.floor(fitting)), colour);
  } else {
    const pitch = Math.min(size * 1.1, width / value.length);
    value.forEach((icon, index) => {
      icon.draw(surface, left + pitch * (index + 0.5), baseline - size / 5, pitch / icon.width);
    });
  }
  if (!meter) return;
  const [filled, parts] = meter;
  const pitch = (width + 2) / parts;
  const thickness = Math.round(height / 13);
  const y = top + height - 2 * thickness;
  for (let part = 0; part < parts; part++) {
    const x = left + part * pitch;
    context.fillStyle = "#26315f";
    context.fillRect(x, y, pitch - 2, thickness);
    context.fillStyle = colour;
    context.fillRect(x, y, (pitch - 2) * clamp(filled * parts - part, 0, 1), thickness);
  }
}

export function noteSprite(note: string, plate: Bounds): Sprite {
  const size = plate.height > 200 ? 16 : 13;
  const pitch = size + 4;
  const letters = Math.floor((plate.width - 2 * PADDING) / (LETTER_WIDTH * size));
  const lines = note.match(new RegExp(`\\S.{0,${letters}}(?= |$)`, "g")) ?? [];
  const first = (plate.height - pitch * lines.length) / 2 + size;
  return new Sprite(plate.width, plate.height, (context) => {
    lines.forEach((line, row) => write(context, line, PADDING, first + pitch * row, size, GOLD));
  });
}

function write(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  baseline: number,
  size: number,
  colour: string,
): void {
  context.font = displayFont(size);
  context.fillStyle = colour;
  context.fillText(text, x, baseline);
}
