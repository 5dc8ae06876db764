import type { Bounds, FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, Brush, ovalPath } from "@/client/canvas/paint.ts";
import { Sprite } from "@/client/canvas/sprite.ts";
import { FIELD } from "../rules/field.ts";
import { ACCENT } from "./ship.ts";

export interface Sector {
  space: string;
  clouds: readonly string[];
  planet: Sprite;
  planetY: number;
}

export const SECTORS: readonly Sector[] = [
  {
    space: "#050919",
    clouds: ["#1c4fd6", "#0f8fa8", "#5a2fc2"],
    planet: planet("#3f8fc4", "#143672", false),
    planetY: 760,
  },
  {
    space: "#0b0515",
    clouds: ["#7a1fa2", "#a82a5e", "#302a9e"],
    planet: planet("#b0704f", "#4a1c45", true),
    planetY: 300,
  },
];

/** On a tall screen the field sits high, which leaves room under it for a thumb. */
export const ANCHOR_Y = 0.12;

/** Speeds, here and below, are in field units a millisecond. */
const STAR_LAYERS = [
  { colour: "#7f95cc", speed: 0.03, width: 2, height: 2, stars: scatter(36) },
  { colour: "#b9ccf5", speed: 0.08, width: 3, height: 2.5, stars: scatter(16) },
  { colour: "#b9ccf544", speed: 0.4, width: 36, height: 1.5, stars: scatter(6) },
];
const NEBULA_SPEED = 0.006;
const PLANET_SPEED = 0.013;
const CLOUDS = scatter(22);
const DUST = scatter(320);

/** Positions as fractions of the canvas, each with a `weight` that varies its look. */
export function scatter(count: number): { x: number; y: number; weight: number }[] {
  const { random } = Math;
  return Array.from({ length: count }, () => ({ x: random(), y: random(), weight: random() }));
}

export function planet(day: string, dusk: string, ringed: boolean): Sprite {
  const radius = 130;
  return art(ringed ? 480 : 320, 320, (brush) => {
    const { context } = brush;
    const ring = (sweep: number): void => {
      if (!ringed) return;
      brush.stroke(`${day}55`, 14, `M-200 0A200 40 0 0 ${sweep} 200 0`);
      brush.stroke(`${day}77`, 4, `M-228 0A228 54 0 0 ${sweep} 228 0`);
    };
    context.rotate(-0.35);
    context.lineCap = "butt";
    brush.oval(brush.radial(0, 0, 158, day, day, day, `${day}88`, `${day}00`), 0, 0, 158);
    ring(1);
    context.save();
    context.clip(new Path2D(ovalPath(0, 0, radius)));
    brush.oval(brush.radial(-50, -60, 200, day, dusk), 0, 0, radius);
    for (const { x, y, weight } of CLOUDS) {
      const band = `M-140 ${(y * 2 - 1.1) * radius}q140 40 280 0`;
      brush.stroke(x < 0.5 ? "#ffffff10" : `${dusk}55`, 3 + 16 * weight, band);
    }
    brush.oval(brush.radial(-60, -70, 220, "#04051200", "#04051255", "#040512fa"), 0, 0, 140);
    context.restore();
    ring(0);
  });
}

/** As large as the canvas, and seamless from its right edge to its left. */
function nebula({ space, clouds }: Sector, { width, height }: Bounds): Sprite {
  return new Sprite(width, height, (context) => {
    const brush = new Brush(context);
    brush.fill(space, `M0 0H${width}V${height}H0Z`);
    CLOUDS.forEach(({ x, y, weight }, index) => {
      for (const lap of [-1, 0, 1]) {
        const colour = clouds[index % clouds.length];
        brush.glow(colour, (x + lap) * width, y * height, 140 + 340 * weight, "26");
      }
    });
    for (const { x, y, weight } of DUST) {
      brush.oval("#cfdcff66", x * width, y * height, 0.4 + weight);
    }
  });
}

/** Space in parallax, over the whole canvas, dimmed outside the field. */
export class Backdrop {
  #clockMs = 0;
  #sky?: { sector: Sector; sprite: Sprite };

  draw(surface: FieldCanvas, sector: Sector, elapsedMs: number): void {
    if (!surface.calm) this.#clockMs += elapsedMs;
    this.#drawNebula(surface, sector);
    this.#drawStars(surface);
    const { left, width } = surface.bounds;
    const lap = width + sector.planet.width;
    const travelled = (0.4 * lap + this.#clockMs * PLANET_SPEED) % lap;
    sector.planet.draw(surface, left + lap - travelled - sector.planet.width / 2, sector.planetY);
    drawEdges(surface);
  }

  #drawNebula(surface: FieldCanvas, sector: Sector): void {
    const { bounds, scale } = surface;
    const { left, top, width, height } = bounds;
    let sky = this.#sky;
    if (sky?.sector !== sector || sky.sprite.width !== width || sky.sprite.height !== height) {
      sky = this.#sky = { sector, sprite: nebula(sector, bounds) };
    }
    // Whole device pixels hide the seam, and spare the browser resampling a full screen.
    const shift = Math.round(this.#clockMs * NEBULA_SPEED % width * scale) / scale;
    sky.sprite.draw(surface, left + width / 2 - shift, top + height / 2);
    sky.sprite.draw(surface, left + width * 1.5 - shift, top + height / 2);
  }

  #drawStars({ context, bounds }: FieldCanvas): void {
    for (const { colour, speed, width, height, stars } of STAR_LAYERS) {
      context.fillStyle = colour;
      for (const { x, y } of stars) {
        const travelled = (x * bounds.width + this.#clockMs * speed) % (bounds.width + width);
        const left = bounds.left + bounds.width - travelled;
        context.fillRect(left, bounds.top + y * bounds.height, width, height);
      }
    }
  }
}

function drawEdges({ context, bounds: { left, top, height } }: FieldCanvas): void {
  context.fillStyle = "#02030a99";
  context.fillRect(left, top, -left, height);
  context.fillRect(FIELD.width, top, -left + 1, height);
  context.fillRect(0, top, FIELD.width, FIELD.top - top);
  context.fillRect(0, FIELD.height, FIELD.width, top + height - FIELD.height);
  context.strokeStyle = `${ACCENT}44`;
  context.lineWidth = 2;
  context.strokeRect(0, FIELD.top, FIELD.width, FIELD.height - FIELD.top);
}
