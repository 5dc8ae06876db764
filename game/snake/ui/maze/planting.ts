import { type Brush, ovalPath } from "@/client/canvas/paint.ts";
import { type Garden, isLawn, MAZE_CELLS } from "../../rules/maze/garden.ts";
import { GARDENS } from "../../rules/maze/tuning.ts";
import { CELL, centreOf } from "../layout.ts";
import type { Between, Planting } from "../scenery.ts";
import { paintPits } from "./portals.ts";

interface Season {
  grass: Planting["grass"];
  /** From the hedge's foot to its top, which is far lighter than the grass whatever their hues. */
  leaves: readonly [string, string, string, string];
  blossom: string;
}

/** One for each tier of gardens, from spring to winter. */
const SEASONS: Season[] = [
  {
    grass: ["#1b4a3e", "#0c2828"],
    leaves: ["#12492f", "#2c8a52", "#3fa866", "#6fcf8a"],
    blossom: "#ffd3e6",
  },
  {
    grass: ["#17464f", "#0a2430"],
    leaves: ["#2f2a66", "#6a5fc0", "#8678dc", "#b0a4f5"],
    blossom: "#fff3c4",
  },
  {
    grass: ["#3d3a22", "#1d1c12"],
    leaves: ["#571c26", "#b0434c", "#cf5f58", "#ee9478"],
    blossom: "#ffe2b8",
  },
  {
    grass: ["#213f63", "#0e1d38"],
    leaves: ["#3a5f7d", "#9cbfd6", "#c3dcec", "#f2faff"],
    blossom: "#5b84a8",
  },
];

/** Ever narrower and higher layers make a clipped hedge. */
const LAYERS = [
  { width: 27, lift: -1.5, tufts: 5 },
  { width: 23, lift: 1.5, tufts: 7 },
  { width: 13, lift: 2.5, tufts: 6 },
] as const;

export function plantingOf(garden: Garden): Planting {
  const season = SEASONS[GARDENS[garden.number - 1].tier];
  return {
    grass: season.grass,
    paint(brush, between) {
      paintPits(brush, garden);
      paintHedges(brush, garden.rows, season, between);
    },
  };
}

function paintHedges(brush: Brush, rows: string[], season: Season, between: Between): void {
  const { context } = brush;
  const cells = MAZE_CELLS.filter((cell) => !isLawn(rows, cell));
  const isHedge = (x: number, y: number): boolean => rows[y]?.[x] === "#";
  // A line through the middles of neighbours, and a square wherever four meet.
  const skeleton = cells.map((cell) => {
    const { x, y } = centreOf(cell);
    const [right, down] = [isHedge(cell.x + 1, cell.y), isHedge(cell.x, cell.y + 1)];
    if (right && down && isHedge(cell.x + 1, cell.y + 1)) return `M${x} ${y}h${CELL}v${CELL}H${x}Z`;
    return `M${x} ${y}h${right ? CELL : 0.1}M${x} ${y}v${down ? CELL : 0.1}`;
  }).join("");
  const layer = (colour: string, width: number, lift: number): void => {
    context.translate(0, -lift);
    brush.stroke(colour, width, skeleton);
    brush.fill(colour, skeleton);
    context.translate(0, lift);
  };
  const scatter = (count: number, reach: number, shape: (x: number, y: number) => string): string =>
    cells.map(centreOf).flatMap(({ x, y }) =>
      Array.from(
        { length: count },
        () => shape(x + between(-reach, reach), y + between(-reach, reach) - 2),
      )
    ).join("");

  layer("#00000030", 38, -4);
  layer("#00000040", 31, -4);
  LAYERS.forEach(({ width, lift, tufts }, height) => {
    layer(season.leaves[height], width, lift);
    const reach = Math.max(10, width / 2 - 2);
    brush.fill(
      season.leaves[height],
      scatter(tufts, reach, (x, y) => ovalPath(x, y + 2 - lift, 4.5 - height / 2)),
    );
  });
  const leaf = (x: number, y: number): string => `M${x - 3} ${y + 1}q1-5 6-3q-1 5-6 3`;
  brush.fill(`${season.leaves[0]}66`, scatter(4, 10, leaf));
  brush.fill(season.leaves[3], scatter(4, 9, leaf));
  brush.fill(season.blossom, scatter(1, 9, (x, y) => ovalPath(x, y, between(10, 22) / 10)));
}
