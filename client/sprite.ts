import { context2d, type Stage } from "./stage.ts";

export type Paint = (context: CanvasRenderingContext2D) => void;

/** A picture drawn in code, cached as a bitmap and painted again whenever the scale changes. */
export class Sprite {
  #cached?: { scale: number; bitmap: HTMLCanvasElement };

  /** `paint` draws from (0, 0) to (`width`, `height`), in field units. */
  constructor(readonly width: number, readonly height: number, readonly paint: Paint) {}

  /** Draws it centred on (`x`, `y`). */
  draw(stage: Stage, x: number, y: number, stretchX = 1, stretchY = stretchX): void {
    if (this.#cached?.scale !== stage.scale) {
      this.#cached = { scale: stage.scale, bitmap: this.render(stage.scale).canvas };
    }
    const width = this.width * stretchX;
    const height = this.height * stretchY;
    stage.context.drawImage(this.#cached.bitmap, x - width / 2, y - height / 2, width, height);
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
}
