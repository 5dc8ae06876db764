import { Brush } from "@/client/canvas/paint.ts";
import { Sprite } from "@/client/canvas/sprite.ts";
import { clamp, HEADINGS } from "@/core/geometry.ts";
import { type Ground, type Terrain, terrainAt, type Tile, tilesOf } from "../rules/terrain.ts";
import { type MapLayout, TILE } from "./layout.ts";

type Look = Terrain["name"] | "bridge" | "paving";

interface TileBrush {
  brush: Brush;
  /** What lies so many tiles away on the screen. Past the map's edge, the edge goes on. */
  near(dx: number, dy: number): Look;
  /** From −1 to 1, and the same each time that this tile is painted. */
  vary(salt: number): number;
}

type Painters = Partial<Record<Look, (tile: TileBrush) => void>>;

const SQUARE = "M-32-32h64.5v64.5h-64.5z";
const SHADOW = "#10281c44";

/** Painted in turn over the whole map, so that what stands up may overlap its neighbours. */
const LAYERS: Painters[] = [
  { plain: grass, forest: grass, hill: grass, water: grass, bridge: grass, fort: yard, paving },
  { water, bridge: water },
  { forest, hill, bridge, wall, fort },
];

/** A whole map as one picture. */
export function mapSprite(ground: Ground, layout: MapLayout): Sprite {
  const inside = (at: number, size: number): number => clamp(at, 0, size - 1);
  return new Sprite(layout.width, layout.height, (context) => {
    const brush = new Brush(context);
    context.beginPath();
    context.roundRect(0, 0, layout.width, layout.height, 10);
    context.clip();
    for (const painters of LAYERS) {
      for (const tile of layout.topFirst(tilesOf(ground))) {
        context.save();
        context.translate(...layout.centreOf(tile));
        painters[lookOf(ground, tile)]?.({
          brush,
          near(dx, dy) {
            const { x, y } = layout.orient({ x: dx, y: dy });
            return lookOf(ground, {
              x: inside(tile.x + x, ground[0].length),
              y: inside(tile.y + y, ground.length),
            });
          },
          vary: (salt) => Math.sin(tile.x * 127.1 + tile.y * 311.7 + salt * 74.7) * 4375.85 % 1,
        });
        if (painters.water) brush.stroke("#0b241418", 1.5, SQUARE);
        context.restore();
      }
    }
    const { width, height } = layout;
    const sunlight = brush.linear(0, 0, width, height, "#fff3b022", "#fff3b000", "#0b104030");
    brush.fill(sunlight, `M0 0H${width}V${height}H0z`);
  });
}

/** A plain is a bridge between two waters, and paved with walls on three sides. */
function lookOf(ground: Ground, { x, y }: Tile): Look {
  const { name } = terrainAt(ground, { x, y });
  if (name !== "plain") return name;
  const column = ground.map((row) => row[x]).join("");
  const between = (mark: string, line: string, at: number): boolean =>
    line[at - 1] === mark && line[at + 1] === mark;
  if (between("~", column, y) || between("~", ground[y], x)) return "bridge";
  const walls = [column.slice(0, y), column.slice(y), ground[y].slice(x)];
  return walls.every((line) => line.includes("#")) ? "paving" : name;
}

function grass({ brush, vary }: TileBrush): void {
  brush.fill(`hsl(${96 + 4 * vary(0)} 41% ${52 + 1.5 * vary(1)}%)`, SQUARE);
  brush.glow("#d6ee8a", 12 * vary(2), 12 * vary(3), 20, "38");
  for (let tuft = 4; tuft < 12; tuft += 2) {
    brush.stroke("#3f7d3b77", 1.3, `M${25 * vary(tuft)} ${25 * vary(tuft + 1)}l2 4l1-6m0 6l4-4`);
  }
  if (vary(12) < 0.45) return;
  for (let petal = 13; petal < 19; petal += 2) {
    brush.oval(vary(19) > 0 ? "#fff8e6" : "#ffd95e", 24 * vary(petal), 24 * vary(petal + 1), 1.7);
  }
}

function paving({ brush, vary }: TileBrush): void {
  brush.fill("#9c9481", SQUARE);
  for (const x of [-31, 1]) {
    for (const y of [-31, 1]) {
      brush.fill(`hsl(42 17% ${66 + 3 * vary(x + 2 * y)}%)`, `M${x} ${y}h30v30h-30z`);
    }
  }
}

function yard(tile: TileBrush): void {
  const indoors = HEADINGS.some(({ x, y }) => tile.near(x, y) === "paving");
  (indoors ? paving : grass)(tile);
}

/** Each shore is a band of sand and one of foam, rounded where two shores meet. */
function water({ brush, near, vary }: TileBrush): void {
  const { context } = brush;
  const dry = (x: number, y: number): boolean => !["water", "bridge"].includes(near(x, y));
  const shores = HEADINGS.map(({ x, y }) => Number(dry(x, y)));
  const [top, right, bottom, left] = shores;
  const bands = [["#dfcf94", 0], ["#c9f0f2", 4], ["#5bb6de", 6], ["#3f97d0", 12]] as const;
  for (const [colour, inset] of bands) {
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(
      inset * left - 32,
      inset * top - 32,
      TILE + 0.5 - inset * (left + right),
      TILE + 0.5 - inset * (top + bottom),
      shores.map((shore, side) => shore * shores[(side + 3) % 4] * (24 - inset)),
    );
    context.fill();
  }
  context.save();
  context.clip(new Path2D(SQUARE));
  for (const x of [-1, 1]) {
    for (const y of [-1, 1]) {
      if (!dry(x, y) || dry(x, 0) || dry(0, y)) continue;
      for (let band = 2; band >= 0; band--) {
        brush.oval(bands[band][0], 32 * x, 32 * y, bands[band + 1][1]);
      }
    }
  }
  context.restore();
  for (const y of [-10, 10]) {
    brush.stroke("#d9f5ff77", 1.6, `M${10 * vary(y) - 8} ${y + 4 * vary(y + 1)}q4 4 8 0q4 4 8 0`);
  }
}

function bridge({ brush, near }: TileBrush): void {
  if (near(0, -1) !== "water" || near(0, 1) !== "water") brush.context.rotate(Math.PI / 2);
  brush.fill(SHADOW, "M-32-20h64v50h-64z");
  brush.fill("#6b4526", "M-33-23h66v46h-66z");
  for (let x = -32; x < 32; x += 8) brush.fill(x % 16 ? "#c39358" : "#b5844c", `M${x}-23h7v46h-7z`);
  brush.stroke("#5a381e", 4, "M-32-23h64M-32 23h64");
  for (const x of [-28, 0, 28]) for (const y of [-24, 22]) brush.oval("#d9ae72", x, y, 3.2);
}

function forest({ brush, vary }: TileBrush): void {
  brush.glow("#1d5a30", 0, 2, 36, "aa");
  for (const [x, y] of [[-14, -9], [15, -6], [-1, 11]]) {
    brush.context.save();
    brush.context.translate(x + 3 * vary(x), y + 2 * vary(y));
    brush.oval(SHADOW, 3, 15, 14, 5);
    brush.fill("#5d3d22", "M-2.5 8h5v8h-5z");
    for (const [tip, reach] of [[-9, 15], [-17, 12], [-24, 8]]) {
      const tier = `M0 ${tip}l${reach} ${reach + 4}q${-reach} 5 ${-2 * reach} 0z`;
      brush.stroke("#143d28", 2, tier);
      brush.fill(brush.linear(-reach, 0, reach, 0, "#62b552", "#2f8445", "#1d5e3a"), tier);
    }
    brush.context.restore();
  }
}

function hill({ brush, vary }: TileBrush): void {
  const peak = 4 * vary(0) - 24;
  const outline = `M-30 23Q-20 0-9 ${peak + 3}q4-6 9 0L10-6l6-6q3-2 5 2L31 23Q0 31-30 23z`;
  brush.oval(SHADOW, 2, 23, 30, 7);
  brush.stroke("#55532f", 2, outline);
  brush.fill(brush.linear(0, -24, 0, 28, "#e6d3a0", "#bda56a", "#7fa551"), outline);
  brush.fill("#3b2f3040", `M-4 ${peak}L0-6l-5 9l9 10l-2 14Q18 27 31 23L18-12l-8 6z`);
  brush.stroke("#fff6d688", 1.5, "M-10-10l-5 10M-18 8l-3 6");
}

function wall({ brush, near }: TileBrush): void {
  brush.fill("#737890", SQUARE);
  brush.stroke("#565a72", 1.2, "M-32-11h64M-32 10h64M-10-32v21M12-11v21M-14 10v22");
  const faced = near(0, 1) !== "wall";
  if (faced) {
    brush.fill(brush.linear(0, 10, 0, 32, "#50536b", "#34364c"), "M-32 10h64.5v22h-64.5z");
    brush.stroke("#26283a", 1.2, "M-32 21h64M-16 11v10M16 11v10M0 21v10");
    brush.fill(SHADOW, "M-32 32h64v7h-64z");
  }
  for (const { x, y } of HEADINGS) {
    if (near(x, y) === "wall") continue;
    for (const along of [-24, -8, 8, 24]) {
      const [left, top] = x ? [27 * x, along] : [along, y > 0 ? 6 : -27];
      if (faced && top > 8) continue;
      brush.fill("#3e4158", `M${left - 5} ${top}h10v7h-10z`);
      brush.fill("#b4b9cc", `M${left - 5} ${top - 5}h10v8h-10z`);
    }
  }
}

function fort({ brush }: TileBrush): void {
  const block = (path: string): void => {
    brush.stroke("#4a4238", 2.5, path);
    brush.fill(brush.linear(0, -26, 0, 28, "#f0e6cf", "#a99b82"), path);
  };
  brush.oval(SHADOW, 1, 25, 31, 6);
  block("M-18 24V-12h6v4h5v-4h14v4h5v-4h6V24z");
  brush.mirrored("x", () => {
    block("M15 26V-12l-2-3v-9h4v4h3v-4h4v4h3v-4h4v9l-2 3V26z");
    brush.stroke("#4a4238", 2.5, "M22-7v6M22 10v4");
  });
  brush.fill("#4b3323", "M-8 24V11a8 8 0 0 1 16 0V24z");
  brush.stroke("#4a4238", 1.5, "M0-12V-29");
  brush.fill("#ffc93d", "M1-29l11 4l-11 4z");
}
