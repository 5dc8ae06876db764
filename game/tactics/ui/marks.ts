import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, Brush } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import { settings } from "@/client/settings.ts";
import { HEADINGS } from "@/core/geometry.ts";
import { sameTile, type Tile } from "../rules/terrain.ts";
import { type MapLayout, TILE } from "./layout.ts";

/** What the controls want shown on the map. */
export interface Marks {
  danger?: Tile[];
  reach?: Tile[];
  strike?: Tile[];
  mend?: Tile[];
  /** From where the unit stands. */
  path?: Tile[];
  selected?: Tile;
  cursor?: Tile;
  /** What a forecast would do to each unit's health, by id. */
  changes?: Record<number, number>;
}

function tint(colour: string, edge: string, sign?: string): Sprite {
  return art(TILE, TILE, (brush) => {
    const shape = "M-25-30h50q5 0 5 5v50q0 5-5 5h-50q-5 0-5-5v-50q0-5 5-5z";
    brush.fill(brush.linear(-30, -30, 30, 30, `${colour}60`, `${colour}98`), shape);
    brush.stroke(edge, 1.2, shape);
    if (sign) brush.stroke("#fff", 3, sign);
  });
}

const TINTS = {
  reach: tint("#3d7dff", "#cfe4ffbb"),
  strike: tint("#ff3d4f", "#ffd0ccbb"),
  mend: tint("#1fe0a0", "#e0fff0"),
};
/** Red shows badly on grass and against green, so these also differ in lightness and by a sign. */
const SAFE_TINTS = {
  ...TINTS,
  strike: tint("#ffc21f", "#000", "M-25-25l10 10m0-10l-10 10"),
  mend: tint("#ffffff", "#fff", "M-20-27v14m-7-7h14"),
};
const SELECTED = tint("#ffe27a", "#fff");
const HATCHING = art(TILE, TILE, (brush) => {
  brush.fill("#9a20d02c", "M-32-32h64v64h-64z");
  for (let x = -96; x <= 32; x += 16) brush.stroke("#8a10b455", 3, `M${x} 32l64-64`);
});
const CURSOR = art(TILE + 8, TILE + 8, (brush) => {
  const corners = "M-30-17v-13h13M17-30h13v13M30 17v13h-13M-17 30h-13v-13";
  brush.stroke("#141228", 6.5, corners);
  brush.stroke("#fff", 3.5, corners);
});

/** All that lies under the units. */
export function drawMarks(surface: FieldCanvas, layout: MapLayout, marks: Marks): void {
  const tints = settings.safePalette.peek() ? SAFE_TINTS : TINTS;
  for (const kind of ["strike", "reach", "mend"] as const) {
    for (const tile of marks[kind] ?? []) tints[kind].draw(surface, ...layout.centreOf(tile));
  }
  if (marks.danger) drawDanger(surface, layout, marks.danger);
  if (marks.selected) SELECTED.draw(surface, ...layout.centreOf(marks.selected));
  if (marks.path && marks.path.length > 1) {
    drawPath(
      surface,
      marks.path.map((tile) => layout.centreOf(tile)),
    );
  }
}

export function drawCursor(
  surface: FieldCanvas,
  layout: MapLayout,
  tile: Tile,
  timeMs: number,
): void {
  CURSOR.draw(
    surface,
    ...layout.centreOf(tile),
    surface.calm ? 1 : 1 + 0.03 * Math.sin(timeMs / 180),
  );
}

function drawDanger(surface: FieldCanvas, layout: MapLayout, zone: Tile[]): void {
  let border = "";
  for (const tile of zone) {
    HATCHING.draw(surface, ...layout.centreOf(tile));
    for (const { x, y } of HEADINGS) {
      if (zone.some((other) => sameTile(other, { x: tile.x + x, y: tile.y + y }))) continue;
      const corner = (side: number): number[] =>
        layout.centreOf({ x: tile.x + (x || side) / 2, y: tile.y + (y || side) / 2 });
      border += `M${corner(-1)}L${corner(1)}`;
    }
  }
  new Brush(surface.context).stroke("#f07dff", 3, border);
}

function drawPath({ context }: FieldCanvas, points: [number, number][]): void {
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const [dx, dy] = [Math.sign(x - fromX) * 11, Math.sign(y - fromY) * 11];
  const arrow = `M${points.join("L")}M${x - dx - dy} ${y - dy - dx}L${x} ${y}l${dy - dx} ${
    dx - dy
  }`;
  const brush = new Brush(context);
  context.lineJoin = context.lineCap = "round";
  brush.stroke("#141228aa", 12, arrow);
  brush.stroke("#fff6cf", 7, arrow);
}
