import type { Bounds, FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { LastValues } from "@/client/canvas/last_values.ts";
import { displayFont, LEAST_TEXT_SIZE } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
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

/** A gauge's place on the panelling. It draws only what has changed, after a call to `clear`. */
export class Plate {
  readonly #words = new LastValues();
  readonly #meter = new LastValues();

  constructor(private readonly surface: FieldCanvas, private readonly box: Bounds) {}

  showGauge(gauge: Gauge, clear: () => void): void {
    const { caption, value, colour, meter: [filled, parts] = [0, 0] } = gauge;
    const { surface, box } = this;
    const shown = typeof value === "string" ? [value] : value;
    const rewritten = this.#words.changeTo([caption, colour, parts, ...shown]);
    if (rewritten) this.#redraw(clear, () => drawWords(surface, gauge, box));
    const moved = this.#meter.changeTo([Math.round(filled * box.width)]);
    if (rewritten || moved) drawMeter(surface.context, filled, parts, colour, box);
  }

  showNote(note: string, clear: () => void): void {
    if (!this.#words.changeTo([note])) return;
    this.#redraw(clear, () => drawNote(this.surface.context, note, this.box));
  }

  #redraw(clear: () => void, draw: () => void): void {
    const { surface } = this;
    surface.context.save();
    surface.clip(this.box);
    clear();
    draw();
    surface.context.restore();
  }
}

function drawWords(surface: FieldCanvas, { caption, value, colour }: Gauge, plate: Bounds): void {
  const { context } = surface;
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
}

/** On whole pixels, so that it hides the one before it. */
function drawMeter(
  context: CanvasRenderingContext2D,
  filled: number,
  parts: number,
  colour: string,
  plate: Bounds,
): void {
  const pitch = (plate.width - 2 * PADDING + 2) / parts;
  const thickness = Math.round(plate.height / 13);
  const y = Math.round(plate.top + plate.height - 2 * thickness);
  const edgeOf = (part: number): number => Math.round(plate.left + PADDING + part * pitch);
  for (const [style, reach] of [["#26315f", parts], [colour, filled * parts]] as const) {
    context.fillStyle = style;
    for (let part = 0; part < Math.min(parts, reach); part++) {
      const length = edgeOf(part + 1) - edgeOf(part) - 2;
      context.fillRect(edgeOf(part), y, length * Math.min(1, reach - part), thickness);
    }
  }
}

function drawNote(context: CanvasRenderingContext2D, note: string, plate: Bounds): void {
  const size = plate.height > 200 ? 16 : 13;
  const pitch = size + 4;
  const letters = Math.floor((plate.width - 2 * PADDING) / (LETTER_WIDTH * size));
  const lines = note.match(new RegExp(`\\S.{0,${letters}}(?= |$)`, "g")) ?? [];
  const first = plate.top + (plate.height - pitch * lines.length) / 2 + size;
  lines.forEach((line, row) =>
    write(context, line, plate.left + PADDING, first + pitch * row, size, GOLD)
  );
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
