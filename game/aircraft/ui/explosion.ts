import type { Effects } from "@/client/canvas/effects.ts";
import { art, jitter, ovalPath, TURN } from "@/client/canvas/paint.ts";
import { paintedAhead } from "@/client/canvas/paint_ahead.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import { ACCENT } from "./palette.ts";
import { HULL } from "./ship.ts";

/** How long a dialog waits for the last explosion. */
export const FINALE_MS = 1100;

const LIFE_MS = 1000;
const ROW_GAP = 15;
const MAX_FRAGMENT_SIZE = 9;
/** Steps are counted from the explosion's age, so it scatters alike at any frame rate. */
const STEPS = 16;
const STEP_REACH = 17;
/** A finer bitmap has fewer pixels blended at an edge, and so fewer colours to switch between. */
const SAMPLE_SCALE = 4;

const FIREBALL = art(128, 128, (brush) => {
  const heat = brush.radial(0, 0, 64, "#fff", "#fff0a0", "#ffa020", "#ff401f88", "#ff401f00");
  brush.oval(heat, 0, 0, 64);
});
const SHOCKWAVE = art(160, 160, (brush) => {
  brush.stroke("#ffd9a033", 9, ovalPath(0, 0, 73));
  brush.stroke("#fff1d6", 2, ovalPath(0, 0, 77));
});

/** Many streaks of fire for the price of one drawing call. */
const BURSTS = ["#ffd24d", "#ff8a3d", "#ffb02e"].map((colour) =>
  art(220, 220, (brush) => {
    for (let streak = 0; streak < 13; streak++) {
      const tip = 82 + jitter(26);
      brush.context.rotate(TURN / 13 + jitter(0.2));
      const trail = brush.linear(tip, 0, tip - 56, 0, "#fff", colour, `${colour}00`);
      brush.fill(trail, `M${tip} 0l-6-3-50 3 50 3Z`);
    }
  })
);

[FIREBALL, SHOCKWAVE, ...BURSTS].forEach(paintedAhead);

/** Reading pixels back is slow, so each picture is read once. */
const SAMPLES = new WeakMap<Sprite, Pixel[]>();

interface Pixel {
  colour: string;
  x: number;
  y: number;
}

interface Fragment extends Pixel {
  size: number;
  /** The step that it is taking. */
  dx: number;
  dy: number;
}

/** Breaks `picture`, centred on (`x`, `y`), into fragments that scatter for a second. */
export function explode(effects: Effects, picture: Sprite, x: number, y: number): void {
  const { context } = effects.surface;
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

/** A fireball. A monster's is of `size` 1, and a larger one has a shockwave. */
export function blast(effects: Effects, x: number, y: number, size: number, delayMs = 0): void {
  effects.bloom(FIREBALL, x, y, 1.3 * size, 350 * Math.sqrt(size), delayMs);
  const burst = BURSTS[Math.floor(Math.random() * BURSTS.length)];
  effects.bloom(burst, x, y, 1.2 * size, 400 * Math.sqrt(size), delayMs);
  if (size > 1) effects.bloom(SHOCKWAVE, x, y, size, 400 * Math.sqrt(size), delayMs);
}

export function destroyShip(effects: Effects, x: number, y: number): void {
  explode(effects, HULL, x, y);
  effects.sparks(ACCENT, x, y, 50, 320, 1000);
  effects.shake(22);
}

export function destroyBoss(effects: Effects, body: Sprite, x: number, y: number): void {
  explode(effects, body, x, y);
  for (const wave of [1, 2]) {
    blast(effects, x - 40 + jitter(40), y + jitter(70), 1 + 2 * wave, wave * 350);
  }
  effects.sparks("#ffd98a", x, y, 70, 650, 1400);
  effects.sparks("#ff5470", x, y, 50, 420, 1400);
  effects.shake(30);
}

function shatter(picture: Sprite, left: number, top: number): Fragment[] {
  const pixels = SAMPLES.get(picture) ?? sample(picture);
  SAMPLES.set(picture, pixels);
  return pixels.map(({ colour, x, y }) => {
    const size = Math.ceil(Math.random() * MAX_FRAGMENT_SIZE);
    return { colour, size, x: left + x, y: top + y, dx: 0, dy: 0 };
  });
}

/** Each solid pixel of every 15th row, grouped by colour to draw faster. */
function sample(picture: Sprite): Pixel[] {
  const { width, height } = picture;
  const bitmap = picture.render(SAMPLE_SCALE, { willReadFrequently: true });
  const pixels: Pixel[] = [];
  for (let y = 0; y < height; y += ROW_GAP) {
    const { data } = bitmap.getImageData(0, y * SAMPLE_SCALE, width * SAMPLE_SCALE, 1);
    for (let x = 0; x < width; x++) {
      const at = 4 * x * SAMPLE_SCALE;
      if (data[at + 3] < 128) continue;
      pixels.push({ colour: `rgb(${data[at]},${data[at + 1]},${data[at + 2]})`, x, y });
    }
  }
  return pixels.sort((a, b) => Number(a.colour > b.colour) - Number(a.colour < b.colour));
}

function beginStep(fragment: Fragment): void {
  fragment.x += fragment.dx;
  fragment.y += fragment.dy;
  fragment.dx = jitter(STEP_REACH);
  fragment.dy = jitter(STEP_REACH);
}
