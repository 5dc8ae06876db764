import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { drawGhostName, GHOST_COLOUR } from "@/client/canvas/ghost_label.ts";
import { art } from "@/client/canvas/paint.ts";

const OUTLINE = art(74, 62, (brush) => {
  brush.context.setLineDash([6, 5]);
  brush.mirrored(
    "y",
    () => brush.stroke(GHOST_COLOUR, 2.5, "M34 0Q22-7 10-8L-3-15L-13-28H-23L-17-13L-22-5V0"),
  );
});

/** Only the rival's ship shows: its enemies and shells are not the player's. */
export function drawGhost(surface: FieldCanvas, name: string, x: number, y: number): void {
  OUTLINE.draw(surface, x, y);
  drawGhostName(surface, name, surface.turned ? x : Math.max(x, 90), y, 36);
}
