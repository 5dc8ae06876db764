import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, drawFaded, ovalPath } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import type { Ship } from "../../rules/arcade/state.ts";
import { SHIP } from "../../rules/arcade/tuning.ts";
import type { Point } from "../../rules/field.ts";
import { ACCENT, GOLD } from "../palette.ts";
import { shellStretch } from "../shells.ts";

export function bubble(colour: string, radius: number): Sprite {
  return art(2 * radius + 4, 2 * radius + 4, (brush) => {
    const stops = ["00", "00", "22", "88"].map((alpha) => colour + alpha);
    brush.oval(brush.radial(0, 0, radius, ...stops), 0, 0, radius);
    brush.stroke(colour, 2, ovalPath(0, 0, radius));
  });
}

export const SHIELD = bubble(ACCENT, 54);
const SAFETY = art(150, 150, (brush) => brush.glow(GOLD, 0, 0, 75, "cc"));
const CORE = art(24, 24, (brush) => {
  brush.fill("#04122e", "M-11 0L0-11L11 0L0 11Z");
  brush.fill("#7dffd0", "M-7 0L0-7L7 0L0 7Z");
  brush.oval("#fff", 0, 0, SHIP.hitReach - 1);
});
const SAFETY_FADE_TICKS = 80;

/** Safety is a steady glow that shrinks as it runs out, since blinking would strobe. */
export function drawAuras(surface: FieldCanvas, { shield, safeFor }: Ship, { x, y }: Point): void {
  const safety = Math.min(1, safeFor / SAFETY_FADE_TICKS);
  drawFaded(surface, SAFETY, safety, x, y, 0.5 + safety / 2);
  if (shield) SHIELD.draw(surface, x, y);
}

/** The only part of the ship that can be hit. */
export function drawCore(surface: FieldCanvas, { x, y }: Point): void {
  CORE.draw(surface, x, y, shellStretch(surface));
}
