import { context2d, type FieldCanvas } from "./field_canvas.ts";

export type Paint = (context: CanvasRenderingContext2D) => void;

interface Cached {
  scale: number;
  bitmap: CanvasImageSource;
}

/** A picture drawn in code, cached as a bitmap and painted again whenever the scale changes. */
export class Sprite {
  #cached?: Cached;

  /** `paint` draws from (0, 0) to (`width`, `height`), in field units. */
  constructor(readonly width: number, readonly height: number, readonly paint: Paint) {}

  /** Draws it centred on (`x`, `y`). */
  draw(surface: FieldCanvas, x: number, y: number, stretchX = 1, stretchY = stretchX): void {
    const width = this.width * stretchX;
    const height = this.height * stretchY;
    surface.context.drawImage(this.prepare(surface), x - width / 2, y - height / 2, width, height);
  }

  /** Its bitmap for `surface`, which is painted now unless it has been. */
  prepare(surface: FieldCanvas): CanvasImageSource {
    const scale = this.resolution(surface);
    if (this.#cached?.scale !== scale) this.#cached = this.#cache(scale);
    return this.#cached.bitmap;
  }

  /** Paints it on a new canvas, at `scale` pixels per field unit. */
  render(scale: number, settings?: CanvasRenderingContext2DSettings): CanvasRenderingContext2D {
    const canvas = document.createElement("canvas");
    canvas.width = Math.ceil(this.width * scale);
    canvas.height = Math.ceil(this.height * scale);
    const context = context2d(canvas, settings);
    context.scale(canvas.width / this.width, canvas.height / this.height);
    context.lineJoin = context.lineCap = "round";
    this.paint(context);
    return context;
  }

  /** The cached bitmap's pixels per unit. */
  protected resolution(surface: FieldCanvas): number {
    return surface.scale;
  }

  /** An ImageBitmap is quicker to draw than a canvas, which serves until (or unless) it comes. */
  #cache(scale: number): Cached {
    const { canvas } = this.render(scale);
    const cached: Cached = { scale, bitmap: canvas };
    createImageBitmap(canvas).then((bitmap) => cached.bitmap = bitmap, () => {});
    return cached;
  }
}
