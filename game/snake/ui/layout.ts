import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { type Cell, GRID } from "../rules/grid.ts";

/** In field units, from the top-left corner of the lawn. */
export interface Point {
  x: number;
  y: number;
}

export const CELL = 30;
export const LAWN = { width: GRID.width * CELL, height: GRID.height * CELL } as const;
export const WALL = 22;

/** Where the middle of each part of the HUD goes. */
export interface HudLayout {
  /** Room around the lawn. */
  margin: { side: number; top: number; bottom: number };
  score: Point;
  best: Point;
  effect: Point;
}

const HUD_ABOVE: HudLayout = {
  margin: { side: WALL + 4, top: 160, bottom: WALL + 12 },
  score: { x: 100, y: -92 },
  best: { x: LAWN.width - 100, y: -92 },
  effect: { x: LAWN.width / 2, y: -92 },
};

const HUD_BESIDE: HudLayout = {
  margin: { side: 230, top: WALL + 14, bottom: WALL + 14 },
  score: { x: -126, y: 70 },
  best: { x: LAWN.width + 126, y: 70 },
  effect: { x: -126, y: 250 },
};

const WIDE_ASPECT = 1.55;

/** Starts a frame, with the lawn as large as the canvas's shape allows and its corner at (0, 0). */
export function fitLawn(surface: FieldCanvas): HudLayout {
  const layout = surface.width / surface.height > WIDE_ASPECT ? HUD_BESIDE : HUD_ABOVE;
  const { side, top, bottom } = layout.margin;
  // Set high on a tall screen, which leaves room below for a thumb.
  surface.fit(LAWN.width + 2 * side, LAWN.height + top + bottom, 0.3);
  surface.context.translate(side, top);
  return layout;
}

export function centreOf({ x, y }: Cell): Point {
  return { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL };
}
