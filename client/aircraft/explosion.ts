import type { Effects } from "../effects.ts";
import { art, flare, jitter, ovalPath } from "../paint.ts";
import type { Sprite } from "../sprite.ts";

const LIFE_MS = 1000;
const ROW_GAP = 15;
const MAX_FRAGMENT_SIZE = 9;
/** Steps are counted from the explosion's age, so it scatters alike at any frame rate. */
const STEPS = 16;
const STEP_REACH = 17;
/** A finer bitmap has fewer pixels blended at an edge, and so fewer colours to switch between. */
const SAMPLE_SCALE = 4;

const FIREBALL = flare("#ffa53d", 64);
const SHOCKWAVE = art(160, 160, (brush) => {
  brush.stroke("#ffd9a033", 9, ovalPath(0, 0, 73));
  brush.stroke("#fff1d6", 2, ovalPath(0, 0, 77));
});

interface Fragment {
  colour: string;
  size: number;
  x: number;
  y: number;
  /** The step that it is taking. */
  dx: number;
  dy: number;
}

/** Breaks `picture`, centred on (`x`, `y`), into fragments that scatter for a second. */
export function explode(effects: Effects, picture: Sprite, x: number, y: number): void {
  const { context } = effects.stage;
  const fragments = shatter(picture, x - picture.width / 2, y - picture.height / 2);
  let stepsBegun = 0;
  blast(effects, x, y, picture.width / 70);
  effects.add(LIFE_MS, (progress) => {
    for (; stepsBegun <= progress * STEPS; stepsBegun++) fragments.forEach(beginStep);
    const stride = progress * STEPS % 1;
    let ink = "";
    // Fading tells the player that the debris is harmless.
    context.globalAlpha = 1 - progress * progress;
    for (const { colour, size, x, y, dx, dy } of fragments) {
      if (colour !== ink) context.fillStyle = ink = colour;
      context.fillRect(x + dx * stride, y + dy * stride, size, size);
    }
    context.globalAlpha = 1;
  });
}

/** A fireball and its shockwave; a monster's is of `size` 1. */
export function blast(effects: Effects, x: number, y: number, size: number, delayMs = 0): void {
  effects.bloom(FIREBALL, x, y, 1.3 * size, 350 * Math.sqrt(size), delayMs);
  effects.bloom(SHOCKWAVE, x, y, size, 400 * Math.sqrt(size), delayMs);
}

/** One fragment for each solid pixel of every 15th row, grouped by colour to draw faster. */
function shatter(picture: Sprite, left: number, top: number): Fragment[] {
  const { width, height } = picture;
  const bitmap = picture.render(SAMPLE_SCALE, { willReadFrequently: true });
  const groups = new Map<string, Fragment[]>();
  for (let row = 0; row < height; row += ROW_GAP) {
    const { data } = bitmap.getImageData(0, row * SAMPLE_SCALE, width * SAMPLE_SCALE, 1);
    for (let column = 0; column < width; column++) {
      const at = 4 * column * SAMPLE_SCALE;
      if (data[at + 3] < 128) continue;
      const colour = `rgb(${data[at]},${data[at + 1]},${data[at + 2]})`;
      const size = Math.ceil(Math.random() * MAX_FRAGMENT_SIZE);
      const group = groups.get(colour) ?? [];
      group.push({ colour, size, x: left + column, y: top + row, dx: 0, dy: 0 });
      groups.set(colour, group);
    }
  }
  return [...groups.values()].flat();
}

function beginStep(fragment: Fragment): void {
  fragment.x += fragment.dx;
  fragment.y += fragment.dy;
  fragment.dx = jitter(STEP_REACH);
  fragment.dy = jitter(STEP_REACH);
}
