import type { Bounds, FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { LastValues } from "@/client/canvas/last_values.ts";
import { Brush, drawFaded, flare, TURN } from "@/client/canvas/paint.ts";
import { Sprite } from "@/client/canvas/sprite.ts";
import { randomInt, seedRandom } from "@/core/random.ts";
import { CELL, type Size, WALL } from "./layout.ts";

export type Between = (min: number, max: number) => number;

/** The garden looks the same on every visit. */
const SEED = "9a2de17c".repeat(4);
const LEAF_GREENS = ["#0a2321", "#0d2d27", "#10372c", "#0c2a2e", "#154231"];
const STONES = ["#55696d", "#4b5f66", "#5d7172", "#465a5f"];
const STONE_LENGTH = 60;
const FIREFLY = flare("#d9ff7a", 11);
const FIREFLY_COUNT = 14;

/** What lies within the wall. */
export interface Planting {
  /** The lawn's colours, in the light and in the shade. */
  grass: readonly [string, string];
  paint?(brush: Brush, between: Between): void;
}

/** The walled lawn and the shrubs around it, painted once for each shape of canvas. */
export class Scenery {
  readonly #shape = new LastValues();
  #picture?: Sprite;

  constructor(readonly surface: FieldCanvas, readonly lawn: Size, readonly planting: Planting) {}

  draw(): void {
    const { left, top, width, height } = this.surface.bounds;
    if (this.#shape.changeTo([left, top, width, height])) {
      this.#picture = this.#sprite({ left, top, width, height });
    }
    this.#picture?.draw(this.surface, left + width / 2, top + height / 2);
  }

  drawFireflies(clockMs: number): void {
    const { surface, lawn } = this;
    if (surface.calm) return;
    const { left, top, width, height } = surface.bounds;
    const seconds = clockMs / 1000;
    for (let fly = 1; fly <= FIREFLY_COUNT; fly++) {
      const x = left + width * (fly * 0.618 % 1) + 40 * Math.sin(seconds * 0.4 + fly);
      const y = top + height * (fly * 0.755 % 1) + 30 * Math.cos(seconds * 0.3 + 2 * fly);
      // Over the lawn it would look like food.
      const clearance = Math.max(-x, -y, x - lawn.width, y - lawn.height) - WALL;
      const light = Math.min(1, clearance / 30) * (0.5 + 0.5 * Math.sin(seconds + 3 * fly));
      drawFaded(surface, FIREFLY, light, x, y);
    }
  }

  #sprite(area: Bounds): Sprite {
    const { lawn, planting } = this;
    return new Sprite(area.width, area.height, (context) => {
      const random = seedRandom(SEED);
      const between: Between = (min, max) => randomInt(random, Math.round(min), Math.round(max));
      const brush = new Brush(context);
      context.translate(-area.left, -area.top);
      paintShrubs(brush, area, lawn, between);
      paintLawn(brush, lawn, planting.grass, between);
      paintWall(brush, lawn, between);
      planting.paint?.(brush, between);
    });
  }
}

function paintShrubs(brush: Brush, area: Bounds, lawn: Size, between: Between): void {
  const { left, top, width, height } = area;
  const { context } = brush;
  context.fillStyle = "#061517";
  context.fillRect(left, top, width, height);
  for (let plant = 0; plant < width * height / 7000; plant++) {
    const [x, y] = [between(left, left + width), between(top, top + height)];
    if (x > 0 && y > 0 && x < lawn.width && y < lawn.height) continue;
    context.save();
    context.translate(x, y);
    const size = between(7, 14) / 10;
    context.scale(size, size);
    context.rotate(between(0, 6));
    for (let leaf = 0; leaf < 7; leaf++) {
      context.rotate(TURN / between(6, 8));
      brush.fill(LEAF_GREENS[between(0, LEAF_GREENS.length - 1)], "M3 0Q26-19 60 0Q26 19 3 0");
      brush.stroke("#04101288", 1.2, "M5 0H52");
    }
    if (between(0, 5) === 0) paintBlossom(brush);
    context.restore();
  }
  const reach = Math.hypot(width, height) * 0.6;
  context.fillStyle = brush.radial(lawn.width / 2, lawn.height / 2, reach, "#0000", "#02080eb0");
  context.fillRect(left, top, width, height);
}

function paintBlossom(brush: Brush): void {
  for (let petal = 0; petal < 5; petal++) {
    brush.context.rotate(TURN / 5);
    brush.oval("#4d5f96", 6, 0, 5, 3.2);
  }
  brush.oval("#b9ac72", 0, 0, 2.2);
}

function paintLawn(
  brush: Brush,
  { width, height }: Size,
  grass: Planting["grass"],
  between: Between,
): void {
  const { context } = brush;
  context.fillStyle = brush.radial(width * 0.4, height * 0.3, width * 0.8, ...grass);
  context.fillRect(0, 0, width, height);
  context.fillStyle = "#ffffff08";
  for (let y = 0; y < height / CELL; y++) {
    for (let x = y % 2; x < width / CELL; x += 2) context.fillRect(x * CELL, y * CELL, CELL, CELL);
  }
  for (let tuft = 0; tuft < width * height / 6000; tuft++) {
    const root = `M${between(10, width - 10)} ${between(14, height - 4)}`;
    brush.stroke("#5fbf8a24", 1.3, `${root}l-4-6${root}v-9${root}l4-6`);
  }
  // The wall's shadow.
  for (const depth of [8, 18, 32]) brush.stroke("#00000026", depth, `M0 0H${width}V${height}H0Z`);
}

function paintWall(brush: Brush, { width, height }: Size, between: Between): void {
  const { context } = brush;
  const stone = (x: number, y: number, across: number, down: number): void => {
    const slab = (inset: number, drop: number): string =>
      `M${x + inset} ${y + inset}h${across - 2 * inset}v${down - 2 * inset - drop}H${x + inset}Z`;
    brush.stroke("#1b282c", 8, slab(3, 0));
    const colour = STONES[between(0, STONES.length - 1)];
    brush.stroke(colour, 6, slab(4, 2));
    brush.fill(colour, slab(4, 2));
    brush.stroke("#ffffff26", 1.5, `M${x + 4} ${y + 2.5}h${across - 8}`);
    brush.glow("#4f8f4a", x + between(8, across - 8), y + between(8, down - 8), 9, "88");
  };
  for (let x = 0; x < width; x += STONE_LENGTH) {
    for (const y of [-WALL, height]) stone(x, y, Math.min(STONE_LENGTH, width - x), WALL);
  }
  for (const x of [-WALL, width]) {
    for (let y = 0; y < height; y += STONE_LENGTH) {
      stone(x, y, WALL, Math.min(STONE_LENGTH, height - y));
    }
    for (const y of [-WALL, height]) {
      stone(x, y, WALL, WALL);
      context.save();
      context.translate(x + WALL / 2, y + WALL / 2);
      brush.glow("#ffd98a", 0, 0, 70, "44");
      brush.oval(brush.radial(0, 0, 7, "#fff", "#ffd98a"), 0, 0, 7);
      context.restore();
    }
  }
}
