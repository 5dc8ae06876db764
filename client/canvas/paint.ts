import { context2d, type FieldCanvas } from "./field_canvas.ts";
import { Sprite } from "./sprite.ts";

export const TURN = 2 * Math.PI;

type Style = string | CanvasGradient;

/** Terse drawing for sprites. Shapes are SVG path data, and gradient stops are evenly spaced. */
export class Brush {
  constructor(readonly context: CanvasRenderingContext2D) {}

  fill(style: Style, path: string): void {
    this.context.fillStyle = style;
    this.context.fill(new Path2D(path));
  }

  stroke(style: Style, width: number, path: string): void {
    this.context.strokeStyle = style;
    this.context.lineWidth = width;
    this.context.stroke(new Path2D(path));
  }

  oval(style: Style, x: number, y: number, radiusX: number, radiusY = radiusX): void {
    this.fill(style, ovalPath(x, y, radiusX, radiusY));
  }

  /** A soft light. `colour` is `#rrggbb`, and `alpha` two hex digits. */
  glow(colour: string, x: number, y: number, radius: number, alpha = "ff"): void {
    this.oval(this.radial(x, y, radius, colour + alpha, `${colour}00`), x, y, radius);
  }

  linear(x0: number, y0: number, x1: number, y1: number, ...stops: string[]): CanvasGradient {
    return withStops(this.context.createLinearGradient(x0, y0, x1, y1), stops);
  }

  radial(x: number, y: number, radius: number, ...stops: string[]): CanvasGradient {
    return withStops(this.context.createRadialGradient(x, y, 0, x, y, radius), stops);
  }

  /** Paints twice: as given, and flipped. */
  mirrored(flip: "x" | "y", paint: () => void): void {
    paint();
    this.context.save();
    this.context.scale(flip === "x" ? -1 : 1, flip === "y" ? -1 : 1);
    paint();
    this.context.restore();
  }
}

function withStops(gradient: CanvasGradient, stops: string[]): CanvasGradient {
  stops.forEach((colour, index) => gradient.addColorStop(index / (stops.length - 1), colour));
  return gradient;
}

export function ovalPath(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = `a${radiusX} ${radiusY} 0 1 0 `;
  return `M${x - radiusX} ${y}${half}${2 * radiusX} 0${half}${-2 * radiusX} 0`;
}

/** A sprite that is painted around its centre. */
export function art(width: number, height: number, paint: (brush: Brush) => void): Sprite {
  return new Sprite(width, height, (context) => {
    context.translate(width / 2, height / 2);
    paint(new Brush(context));
  });
}

/** A ball of light with a white centre. `colour` is `#rrggbb`. */
export function flare(colour: string, radius: number): Sprite {
  return art(2 * radius, 2 * radius, (brush) => {
    const light = brush.radial(0, 0, radius, "#fff", `${colour}dd`, `${colour}44`, `${colour}00`);
    brush.oval(light, 0, 0, radius);
  });
}

/** Like `Sprite.draw`, but see-through. */
export function drawFaded(
  surface: FieldCanvas,
  sprite: Sprite,
  alpha: number,
  x: number,
  y: number,
  stretchX = 1,
  stretchY = stretchX,
): void {
  if (alpha <= 0) return;
  surface.context.globalAlpha = Math.min(1, alpha);
  sprite.draw(surface, x, y, stretchX, stretchY);
  surface.context.globalAlpha = 1;
}

/** Fast at first, then settling: maps 0…1 to 0…1. */
export function easeOut(progress: number): number {
  return 1 - (1 - Math.min(1, progress)) ** 3;
}

/** A random number from −`reach` to `reach`, for effects only. */
export function jitter(reach: number): number {
  return (2 * Math.random() - 1) * reach;
}

/** Measures text. Kept, because a new canvas is slow to make. */
let measuringContext: CanvasRenderingContext2D | undefined;

/** The face for titles and scores. It is loaded before any game's code runs. */
export function displayFont(size: number): string {
  return `${size}px Display, system-ui, sans-serif`;
}

/** In CSS pixels. */
export const LEAST_TEXT_SIZE = 12;

/** How much to enlarge text of `size` field units so that it can be read on this screen. */
export function textZoom(surface: FieldCanvas, size: number): number {
  return Math.max(1, LEAST_TEXT_SIZE / (size * surface.pixelsPerUnit));
}

/** A line that stays upright in a turned field, and large enough to read in a small one. */
class TextSprite extends Sprite {
  constructor(text: string, readonly size: number, colour: string, readonly anchor: number) {
    const font = displayFont(size);
    measuringContext ??= context2d(document.createElement("canvas"));
    measuringContext.font = font;
    super(measuringContext.measureText(text).width + 4, size * 1.3, (context) => {
      context.font = font;
      context.fillStyle = colour;
      context.fillText(text, 2, size);
    });
  }

  override draw(
    surface: FieldCanvas,
    x: number,
    y: number,
    stretchX = 1,
    stretchY = stretchX,
  ): void {
    const zoom = textZoom(surface, this.size);
    const offset = this.width * zoom * (0.5 - this.anchor);
    const drawAt = (x: number, y: number): void =>
      super.draw(surface, x + offset, y, zoom * stretchX, zoom * stretchY);
    if (surface.turned) surface.upright(x, y, () => drawAt(0, 0));
    else drawAt(x, y);
  }

  protected override resolution(surface: FieldCanvas): number {
    return surface.scale * textZoom(surface, this.size);
  }
}

/** `anchor` is the part of the line that sits where it is drawn, from 0 (its start) to 1. */
export function textSprite(text: string, size: number, colour: string, anchor = 0.5): Sprite {
  return new TextSprite(text, size, colour, anchor);
}

/** A line of text that is painted again only when it changes. */
export class Label {
  #cached?: { text: string; sprite: Sprite };

  constructor(readonly size: number, readonly colour: string, readonly anchor = 0) {}

  draw(surface: FieldCanvas, text: string, x: number, y: number): void {
    if (this.#cached?.text !== text) {
      this.#cached = { text, sprite: textSprite(text, this.size, this.colour, this.anchor) };
    }
    this.#cached.sprite.draw(surface, x, y);
  }
}
