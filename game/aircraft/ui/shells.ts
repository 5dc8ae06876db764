import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, ovalPath } from "@/client/canvas/paint.ts";
import { ACCENT } from "./ship.ts";

/** The player's: a slim cyan streak. */
export const BOLT = art(64, 28, (brush) => {
  brush.glow(ACCENT, 0, 0, 14, "aa");
  brush.fill(brush.linear(4, 0, -32, 0, ACCENT, `${ACCENT}00`), "M2-5L-32 0L2 5Z");
  brush.oval("#fff", 0, 0, 7, 3.5);
});

/** The enemy's: a ringed red ball, unlike anything else on the field in colour and in shape. */
export const ORB = art(44, 44, (brush) => {
  brush.glow("#ff1f4f", 0, 0, 22);
  brush.oval("#2b0510", 0, 0, 11);
  brush.stroke("#ff4d6d", 3.5, ovalPath(0, 0, 9));
  brush.oval("#fff", 0, 0, 6);
});

/** How much to enlarge shells so that they can be seen on a small screen. */
export function shellStretch(surface: FieldCanvas): number {
  const cssPixelsPerUnit = surface.width / surface.bounds.width;
  return cssPixelsPerUnit < 0.5 ? 1.5 : 1;
}
