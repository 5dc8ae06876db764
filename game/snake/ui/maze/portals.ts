import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, type Brush, ovalPath, TURN } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import type { Garden } from "../../rules/maze/garden.ts";
import { centreOf } from "../layout.ts";

interface PortalArt {
  colour: string;
  rim: string;
  /** Goes over the snake's body, which fades into it. */
  swirl: Sprite;
  /** Spreads from where the snake comes out. */
  ripple: Sprite;
}

const DEPTH = "#03040f";
const MS_A_TURN = 2600;

/** A ring and a diamond, so that shape tells the pairs apart as well as colour. */
export const PORTAL_ART = [
  portalArt("#5ee7ff", ovalPath(0, 0, 18)),
  portalArt("#ffe9a8", "M0-23L23 0L0 23L-23 0Z"),
];

function portalArt(colour: string, rim: string): PortalArt {
  const swirl = art(38, 38, (brush) => {
    brush.oval(brush.radial(0, 0, 18, DEPTH, DEPTH, DEPTH, `${DEPTH}cc`, `${DEPTH}00`), 0, 0, 18);
    for (let arm = 0; arm < 3; arm++) {
      brush.context.rotate(TURN / 3);
      brush.stroke(brush.radial(0, 0, 14, "#fff", colour, `${colour}33`), 2, "M1 0C7-3 11 4 6 11");
    }
  });
  return { colour, rim, swirl, ripple: art(52, 52, (brush) => brush.stroke(colour, 2.5, rim)) };
}

/** The part of each portal that stands still. */
export function paintPits(brush: Brush, garden: Garden): void {
  atEachPortal(brush.context, garden, ({ colour, rim }) => {
    brush.glow(colour, 0, 0, 44, "66");
    brush.stroke(DEPTH, 8, rim);
    brush.fill(DEPTH, rim);
    brush.stroke(colour, 4, rim);
    brush.stroke("#ffffffcc", 1.2, rim);
  });
}

export function drawSwirls(surface: FieldCanvas, garden: Garden, clockMs: number): void {
  atEachPortal(surface.context, garden, ({ swirl }) => {
    surface.context.rotate(-TURN * clockMs / MS_A_TURN);
    swirl.draw(surface, 0, 0);
  });
}

function atEachPortal(
  context: CanvasRenderingContext2D,
  { portals }: Garden,
  draw: (look: PortalArt) => void,
): void {
  portals.forEach((pair, index) => {
    for (const { x, y } of pair.map(centreOf)) {
      context.save();
      context.translate(x, y);
      draw(PORTAL_ART[index]);
      context.restore();
    }
  });
}
