import type { PlaySound } from "../sound.ts";

export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Keeps a canvas sharp at any size and zoom, and maps it to a game's own coordinates. */
export class FieldCanvas {
  readonly context: CanvasRenderingContext2D;
  /** The canvas's size in CSS pixels. */
  width = 1;
  height = 1;
  /** Device pixels per field unit, as of the last `fit`. */
  scale = 1;
  /** The whole canvas in field units, margins included, as of the last `fit`. */
  readonly bounds: Bounds = { left: 0, top: 0, width: 1, height: 1 };

  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly play: PlaySound,
    signal: AbortSignal,
  ) {
    this.context = context2d(canvas, { alpha: false });
    const measure = (): void => {
      this.width = Math.max(1, canvas.clientWidth);
      this.height = Math.max(1, canvas.clientHeight);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(canvas);
    signal.addEventListener("abort", () => observer.disconnect());
    measure();
  }

  /** The player has asked for less motion: no shake, flashes or drifting backdrops. */
  get calm(): boolean {
    return this.#reducedMotion.matches;
  }

  /**
   * Starts a frame: makes the context draw in field units, with the field as large as fits. Spare
   * height is split by `anchorY`, from 0 (the field at the top) to 1.
   */
  fit(fieldWidth: number, fieldHeight: number, anchorY = 0.5): void {
    const { canvas, bounds } = this;
    const width = Math.max(1, Math.round(this.width * devicePixelRatio));
    const height = Math.max(1, Math.round(this.height * devicePixelRatio));
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;

    const scale = this.scale = Math.min(width / fieldWidth, height / fieldHeight);
    const marginX = Math.round((width - fieldWidth * scale) / 2);
    const marginY = Math.round((height - fieldHeight * scale) * anchorY);
    bounds.left = -marginX / scale;
    bounds.top = -marginY / scale;
    bounds.width = width / scale;
    bounds.height = height / scale;
    this.context.setTransform(scale, 0, 0, scale, marginX, marginY);
  }

  /** Moves the field's origin, as to leave a margin around it. */
  shift(x: number, y: number): void {
    this.context.translate(x, y);
    this.bounds.left -= x;
    this.bounds.top -= y;
  }

  /** Where a pointer is in field units. It may be outside the field. */
  locate(pointer: { clientX: number; clientY: number }): { x: number; y: number } {
    const box = this.canvas.getBoundingClientRect();
    const { left, top, width, height } = this.bounds;
    return {
      x: left + (pointer.clientX - box.left) / box.width * width,
      y: top + (pointer.clientY - box.top) / box.height * height,
    };
  }
}

export function context2d(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}
