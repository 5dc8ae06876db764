import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, type Brush, TURN } from "@/client/canvas/paint.ts";
import { paintedAhead } from "@/client/canvas/paint_ahead.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import { ACCENT, byPalette, NIGHT } from "./palette.ts";

/** Draws a shell at (`x`, `y`), pointing along (`dx`, `dy`). */
export type DrawShell = (
  surface: FieldCanvas,
  x: number,
  y: number,
  dx: number,
  dy: number,
  size?: number,
) => void;

/** `paint` points it along +x. There can be hundreds, so each heading is a sprite of its own. */
function headingsOf(
  length: number,
  breadth: number,
  count: number,
  paint: (brush: Brush) => void,
): Sprite[] {
  return Array.from({ length: count }, (_, heading) => {
    const angle = TURN * heading / count;
    const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
    return art(length * cos + breadth * sin, length * sin + breadth * cos, (brush) => {
      brush.context.rotate(angle);
      paint(brush);
    });
  });
}

function pointing(headings: () => Sprite[]): DrawShell {
  return (surface, x, y, dx, dy, size = 1) => {
    const sprites = headings();
    const heading = Math.round(sprites.length * (1 + Math.atan2(dy, dx) / TURN)) % sprites.length;
    sprites[heading].draw(surface, x, y, size * shellStretch(surface));
  };
}

/** The player's: a slim streak of cold light, with no outline. */
export function bolt(length: number, girth: number, colour = ACCENT): DrawShell {
  const headings = headingsOf(2 * length, 4 * girth, 64, (brush) => {
    const streak = (reach: number): string => `M14 0L0 ${-reach}L${-length} 0L0 ${reach}Z`;
    brush.fill(brush.linear(0, 0, -length, 0, `${colour}44`, `${colour}00`), streak(2 * girth));
    brush.fill(
      brush.linear(14, 0, -length, 0, "#e8fbff", `${colour}bb`, `${colour}44`, `${colour}00`),
      streak(girth),
    );
  });
  return pointing(() => headings);
}

/** The enemy's: a hot colour around a white core, outlined so that it shows against anything. */
export function enemyShell(shape: string, colour: string, safeColour: string): DrawShell {
  const [usual, safe] = [colour, safeColour].map((fill) =>
    headingsOf(52, 52, 24, (brush) => {
      brush.glow(fill, 0, 0, 26, "bb");
      brush.stroke(NIGHT, 6, shape);
      brush.fill(fill, shape);
      brush.context.scale(0.45, 0.45);
      brush.fill("#fff", shape);
    })
  );
  byPalette(usual, safe).forEach(paintedAhead);
  return pointing(() => byPalette(usual, safe));
}

export const ARROWHEAD = enemyShell("M16 0L-9-13V13Z", "#ff8a1f", "#ffb000");
export const SLAB = enemyShell("M-7-13h14v26h-14Z", "#c45cff", "#9d8cff");

/** How much to enlarge shells so that they can be seen on a small screen. */
export function shellStretch(surface: FieldCanvas): number {
  return surface.pixelsPerUnit < 0.5 ? 1.35 : 1;
}
