// Sprites are drawn in code, around their centres, and so stay sharp on any screen.

import { art } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import { TILE } from "./layout.ts";

const ROUNDED_SQUARE = "M-33-45h66q12 0 12 12v66q0 12-12 12h-66q-12 0-12-12v-66q0-12 12-12z";

export const SLAB = art(TILE, TILE, (brush) => {
  brush.fill(brush.linear(0, -45, 0, 45, "#2c3562", "#1b2142"), ROUNDED_SQUARE);
  brush.stroke("#ffffff14", 2, ROUNDED_SQUARE);
});

export const OUTLINE = art(TILE, TILE, (brush) => {
  brush.fill("#4fe3b022", ROUNDED_SQUARE);
  brush.stroke("#4fe3b0", 3, ROUNDED_SQUARE);
});

export const PLAYER = art(1.4 * TILE, 1.4 * TILE, (brush) => {
  brush.glow("#4fe3b0", 0, 0, 70, "99");
  brush.oval(brush.radial(-10, -14, 52, "#f0fff9", "#4fe3b0", "#168f74"), 0, 0, 33);
  brush.mirrored("x", () => brush.oval("#0b1026", 11, -4, 4.5, 7));
  brush.stroke("#0b1026", 3, "M-8 11q8 8 16 0");
});

/** By their points. */
export const GEMS: Record<number, { colour: string; sprite: Sprite }> = {
  1: gem(1, "#7cc4ff", 0.7),
  3: gem(3, "#ff8ad0", 0.9),
  9: gem(9, "#ffd45e", 1.15),
};

function gem(points: number, colour: string, scale: number): { colour: string; sprite: Sprite } {
  const sprite = art(TILE, TILE, (brush) => {
    const { context } = brush;
    context.scale(scale, scale);
    brush.glow(colour, 0, 0, 42, "55");
    brush.fill(colour, "M-17-24h34l14 17L0 30-31-7z");
    brush.fill("#ffffff66", "M-17-24h34l14 17h-62z");
    brush.fill("#00000022", "M0-7h31L0 30z");
    context.font = "800 28px system-ui, sans-serif";
    context.textAlign = "center";
    context.fillStyle = "#0b1026";
    context.fillText(`${points}`, 0, 7);
  });
  return { colour, sprite };
}
