import type { Page } from "playwright-core";

export interface DrawnText {
  text: string;
  /** The font's size on the screen, in CSS pixels. */
  size: number;
  upright: boolean;
}

type Watched = typeof globalThis & { drawnText: DrawnText[] };

/** An init script. Notes all text that reaches a canvas in the page, directly or in a sprite. */
export function watchText(): void {
  const drawn: DrawnText[] = (globalThis as Watched).drawnText = [];
  const inSprites = new WeakMap<object, Omit<DrawnText, "upright">[]>();
  const { prototype } = CanvasRenderingContext2D;
  const { fillText, drawImage } = prototype;
  const makeBitmap = createImageBitmap;

  const note = (context: CanvasRenderingContext2D, text: string, units: number): void => {
    const { a, b, c, d } = context.getTransform();
    const size = units * Math.hypot(c, d);
    const { canvas } = context;
    if (!canvas.isConnected) {
      inSprites.set(canvas, [...inSprites.get(canvas) ?? [], { text, size }]);
    } else {drawn.push({
        text,
        size: size / devicePixelRatio,
        upright: a > 0 && Math.abs(b) < 1e-6,
      });}
  };
  prototype.fillText = function (text, ...place) {
    note(this, text, Number(/([\d.]+)px/.exec(this.font)?.[1]));
    fillText.call(this, text, ...place);
  };
  prototype.drawImage = function (image: ImageBitmap, ...box: number[]) {
    for (const { text, size } of inSprites.get(image) ?? []) {
      note(this, text, size * box[3] / image.height);
    }
    Reflect.apply(drawImage, this, [image, ...box]);
  };
  globalThis.createImageBitmap = async (source: ImageBitmapSource) => {
    const bitmap = await makeBitmap(source);
    const painted = inSprites.get(source);
    if (painted) inSprites.set(bitmap, painted);
    return bitmap;
  };
}

/** The text drawn since this was last called. */
export function takeDrawnText(page: Page): Promise<DrawnText[]> {
  return page.evaluate(() => (globalThis as Watched).drawnText.splice(0));
}
