// Painting a sprite takes as long as drawing a whole frame. Those that first show in the thick of a
// fight are painted before it, one at a time between frames.

import type { FieldCanvas } from "./field_canvas.ts";
import type { Sprite } from "./sprite.ts";

const sprites: Sprite[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

/** Marks a sprite that lasts as long as the page. */
export function paintedAhead(sprite: Sprite): Sprite {
  sprites.push(sprite);
  return sprite;
}

/** Starts to paint the marked sprites at the scale that `surface` has between frames. */
export function paintAhead(surface: FieldCanvas): void {
  const paint = (index: number): void => {
    if (index === sprites.length) return;
    sprites[index].prepare(surface);
    timer = setTimeout(paint, 0, index + 1);
  };
  clearTimeout(timer);
  timer = setTimeout(paint, 0, 0);
}
