import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, drawFaded } from "@/client/canvas/paint.ts";
import { Sprite } from "@/client/canvas/sprite.ts";
import type { Tile } from "../rules/terrain.ts";
import { statsOf, type Unit } from "../rules/units.ts";
import type { MapLayout } from "./layout.ts";
import { BADGES, colourOf, unitSprite } from "./unit_art.ts";

/** The view's own copy of a unit. While it moves, it stands between tiles. */
export interface Figure extends Unit {
  facesLeft: boolean;
  /** Above the ground, in field units. */
  hop: number;
  flash: number;
  opacity: number;
}

const FEET = 20;
const BAR = { width: 42, height: 5, top: 23 };
const SHADOW = art(44, 16, (brush) => brush.oval("#0a142055", 0, 0, 20, 6));
const BAR_FRAME = new Sprite(BAR.width + 3, BAR.height + 3, (context) => {
  context.fillStyle = "#141228";
  context.roundRect(0, 0, BAR.width + 3, BAR.height + 3, 3);
  context.fill();
});

export function figureOf(unit: Unit, facesLeft = unit.side === "enemy"): Figure {
  return { ...unit, facesLeft, hop: 0, flash: 0, opacity: 1 };
}

export function between(from: Tile, to: Tile, share: number): Tile {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function drawFigure(
  surface: FieldCanvas,
  layout: MapLayout,
  figure: Figure,
  timeMs: number,
): void {
  const { context } = surface;
  const { role, side, acted, id, opacity } = figure;
  const [x, y] = layout.centreOf(figure);
  const spent = acted && side === "player";
  const breath = surface.calm || spent ? 0 : Math.sin(timeMs / 330 + 2 * id);
  context.save();
  context.globalAlpha = opacity;
  SHADOW.draw(surface, x, y + FEET);
  // It stretches and leans a little as it breathes.
  const [across, up, lean] = [figure.facesLeft ? -1 : 1, 1 + 0.025 * breath, 0.015 * breath];
  context.transform(across, up * lean, -across * lean, up, x, y + FEET - figure.hop);
  unitSprite(role, spent ? "spent" : side).draw(surface, 0, -22);
  drawFaded(surface, unitSprite(role, "flash"), opacity * figure.flash, 0, -22);
  context.restore();
}

/** The health bar and any badge. `change` is what a forecast would do to its health. */
export function drawHealthBar(
  surface: FieldCanvas,
  layout: MapLayout,
  figure: Figure,
  change = 0,
): void {
  const { context } = surface;
  const [x, y] = layout.centreOf(figure);
  const left = x - BAR.width / 2;
  const fill = (colour: string, health: number): void => {
    context.fillStyle = colour;
    const width = BAR.width * Math.max(0, health) / statsOf(figure).health;
    context.fillRect(left, y + BAR.top, width, BAR.height);
  };
  context.globalAlpha = figure.opacity;
  BAR_FRAME.draw(surface, x, y + BAR.top + BAR.height / 2);
  if (change) fill(change > 0 ? "#7dffb0" : "#fff2b0", figure.health + Math.max(0, change));
  fill(colourOf(figure.side), figure.health + Math.min(0, change));
  BADGES[figure.behaviour ?? "troop"]?.draw(surface, left - 2, y + BAR.top);
  context.globalAlpha = 1;
}
