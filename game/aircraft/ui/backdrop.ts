import type { Bounds, FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, ovalPath, TURN } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";

/** A part of space, in layers from the furthest to the nearest. */
export interface Sector {
  nebula: Sprite;
  planet: Sprite;
  planetY: number;
  /** The canyon wall that runs along each side of the field. */
  ridge: Sprite;
}

/** The length after which a layer repeats, which is more than any sky's. */
const LAP = 1400;
/** A nebula has no fine detail, so it is painted this many times smaller than it is drawn. */
const NEBULA_STRETCH = 4;
const RIDGE_HEIGHT = 120;
const CHANGE_MS = 1400;

/** Speeds, here and below, are in field units a millisecond. */
const STAR_LAYERS = [
  { colour: "#9db0e0", speed: 0.02, width: 2, height: 2, stars: scatter(44) },
  { colour: "#e4ecff", speed: 0.06, width: 3, height: 3, stars: scatter(16) },
  { colour: "#b9ccf544", speed: 0.7, width: 70, height: 2, stars: scatter(7) },
];
const NEBULA_SPEED = 0.008;
const PLANET_SPEED = 0.014;
const RIDGES = [{ speed: 0.11, depth: 1.25, alpha: 0.45 }, { speed: 0.3, depth: 0.7, alpha: 1 }];
const CLOUDS = scatter(22);

export const SECTORS: readonly Sector[] = [
  sector("#050a22", ["#1c4fd6", "#0fa0c0", "#5a2fc2"], planet("#3f8fc4", "#143672", false), 700),
  sector("#0d0520", ["#8a2fc2", "#b82a6e", "#302a9e"], planet("#b0704f", "#4a1c45", true), 340),
];

/** The canyon takes the first of the clouds' colours. */
export function sector(space: string, clouds: string[], planet: Sprite, planetY: number): Sector {
  return { nebula: nebula(space, clouds), planet, planetY, ridge: ridge(space, clouds[0]) };
}

/** Positions as fractions of the sky, each with a `weight` that varies its look. */
export function scatter(count: number): { x: number; y: number; weight: number }[] {
  const { random } = Math;
  return Array.from({ length: count }, () => ({ x: random(), y: random(), weight: random() }));
}

export function planet(day: string, dusk: string, ringed: boolean): Sprite {
  const radius = 130;
  return art(ringed ? 720 : 480, 480, (brush) => {
    const { context } = brush;
    context.scale(1.5, 1.5);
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

/** A winding band of gas, seamless from one end to the other. */
function nebula(space: string, clouds: string[]): Sprite {
  const puffs = scatter(200);
  return art(LAP / NEBULA_STRETCH, 1000 / NEBULA_STRETCH, (brush) => {
    brush.context.scale(1 / NEBULA_STRETCH, 1 / NEBULA_STRETCH);
    brush.fill(space, `M${-LAP} -600H${LAP}V600H${-LAP}Z`);
    puffs.forEach(({ x, y, weight }, index) => {
      // Wide hazes first, then ever finer wisps, with dark dust among them.
      const breadth = (1 - index / puffs.length) ** 6;
      const radius = 26 + 420 * breadth + 70 * weight;
      const colour = index % 4 === 3 ? space : clouds[index % 4];
      const row = 190 * Math.sin(TURN * x) + (y - 0.5) * (150 + 1.2 * radius);
      for (const lap of [-1.5, -0.5, 0.5]) {
        brush.glow(colour, (x + lap) * LAP, row, radius, colour === space ? "66" : "24");
      }
    });
  });
}

/** Faceted peaks that stand on the sprite's centre line, and as many that hang from it. */
function ridge(shade: string, light: string): Sprite {
  const peaks = scatter(18);
  return art(LAP, 2 * RIDGE_HEIGHT, (brush) => {
    const lit = brush.linear(0, -RIDGE_HEIGHT, 0, 10, light, shade);
    brush.mirrored("y", () => {
      peaks.forEach(({ x, y, weight }, index) => {
        for (const lap of [-1.5, -0.5, 0.5]) {
          const at = LAP * (lap + (index * 7 % peaks.length + x) / peaks.length);
          const [top, foot] = [-RIDGE_HEIGHT * (0.35 + 0.62 * y), 70 + 70 * weight];
          const edge = `M${at - foot} 0L${at - foot / 3} ${top * 0.75}L${at} ${top}`;
          brush.fill(shade, `${edge}L${at + foot / 2} ${top * 0.4}L${at + foot} 0Z`);
          brush.fill(lit, `${edge}L${at - 14} ${top / 2}L${at + 16} 0Z`);
          brush.stroke(`${light}aa`, 1.5, `${edge}L${at + foot / 2} ${top * 0.4}`);
        }
      });
    });
  });
}

/** Flight down a canyon in space, in parallax. One sector fades into the next at speed. */
export class Backdrop {
  #flownMs = 0;
  #shown?: Sector;
  #fading?: Sector;
  #changeMs = CHANGE_MS;
  /** One for each layer, as one fill is far quicker than one for each star. */
  #stars?: { stretch: number; paths: Path2D[] };

  constructor(readonly surface: FieldCanvas, readonly sky: Bounds) {}

  /** The next sector is shown at once. */
  reset(): void {
    this.#shown = undefined;
  }

  draw(sector: Sector, elapsedMs: number): void {
    if (sector !== this.#shown) {
      [this.#fading, this.#shown] = [this.#shown, sector];
      this.#changeMs = this.#fading ? 0 : CHANGE_MS;
    }
    const change = Math.min(1, (this.#changeMs += elapsedMs) / CHANGE_MS);
    const boost = this.surface.calm ? 0 : 1 + 9 * Math.sin(Math.PI * change);
    this.#flownMs += elapsedMs * boost;
    if (this.#fading && change < 1) this.#drawSector(this.#fading, 1, boost);
    this.#drawSector(sector, change, boost);
  }

  #drawSector({ nebula, planet, planetY, ridge }: Sector, opacity: number, boost: number): void {
    const { surface, sky } = this;
    const { context } = surface;
    context.globalAlpha = opacity;
    this.#scroll(nebula, NEBULA_SPEED, sky.top + sky.height / 2, NEBULA_STRETCH, NEBULA_STRETCH);
    this.#drawStars(Math.max(1, boost));
    const lap = sky.width + planet.width;
    const travelled = (0.4 * lap + this.#flownMs * PLANET_SPEED) % lap;
    planet.draw(surface, sky.left + lap - travelled - planet.width / 2, planetY);
    for (const { speed, depth, alpha } of RIDGES) {
      context.globalAlpha = opacity * alpha;
      this.#scroll(ridge, speed, sky.top, 1, depth);
      this.#scroll(ridge, speed * 1.1, sky.top + sky.height, 1, depth);
    }
    context.globalAlpha = 1;
  }

  #scroll(layer: Sprite, speed: number, y: number, stretchX: number, stretchY: number): void {
    // The copies overlap a little, which hides the seam.
    const lap = LAP - 2;
    const x = this.sky.left + lap / 2 - this.#flownMs * speed % lap;
    layer.draw(this.surface, x, y, stretchX, stretchY);
    layer.draw(this.surface, x + lap, y, stretchX, stretchY);
  }

  #drawStars(stretch: number): void {
    const { surface: { context }, sky } = this;
    if (this.#stars?.stretch !== stretch) this.#stars = { stretch, paths: starPaths(sky, stretch) };
    const { paths } = this.#stars;
    let shifted = 0;
    context.save();
    STAR_LAYERS.forEach(({ colour, speed }, layer) => {
      const flown = this.#flownMs * speed % LAP;
      context.translate(shifted - flown, 0);
      shifted = flown;
      context.fillStyle = colour;
      context.fill(paths[layer]);
    });
    context.restore();
  }
}

/** Two laps of each layer, so that it covers the sky when it is moved left by up to one. */
function starPaths(sky: Bounds, stretch: number): Path2D[] {
  return STAR_LAYERS.map(({ width, height, stars }) => {
    const path = new Path2D();
    for (const { x, y } of stars) {
      for (const lap of [0, 1]) {
        const left = sky.left + sky.width + (lap - x) * LAP;
        path.rect(left, sky.top + y * sky.height, width * stretch, height);
      }
    }
    return path;
  });
}
