import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, type Brush, ovalPath, TURN } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import type { Garden } from "../../rules/maze/garden.ts";
import { centreOf } from "../layout.ts";

interface PortalArt {
  colour: string;
  /** Under the snake. */
  pit: Sprite;
  /** Over the snake's body, which fades into it. */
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
  const paintPit = (brush: Brush): void => {
    brush.glow(colour, 0, 0, 44, "66");
    brush.stroke(DEPTH, 8, rim);
    brush.fill(DEPTH, rim);
    brush.stroke(colour, 4, rim);
    brush.stroke("#ffffffcc", 1.2, rim);
  };
  const paintSwirl = (brush: Brush): void => {
    brush.oval(brush.radial(0, 0, 18, DEPTH, DEPTH, DEPTH, `${DEPTH}cc`, `${DEPTH}00`), 0, 0, 18);
    for (let arm = 0; arm < 3; arm++) {
      brush.context.rotate(TURN / 3);
      brush.stroke(brush.radial(0, 0, 14, "#fff", colour, `${colour}33`), 2, "M1 0C7-3 11 4 6 11");
    }
  };
  const ripple = art(52, 52, (brush) => brush.stroke(colour, 2.5, rim));
  return { colour, ripple, pit: art(88, 88, paintPit), swirl: art(38, 38, paintSwirl) };
}

export function drawPortals(
  surface: FieldCanvas,
  { portals }: Garden,
  part: "pit" | "swirl",
  clockMs = 0,
): void {
  const { context } = surface;
  portals.forEach((pair, index) => {
    for (const { x, y } of pair.map(centreOf)) {
      context.save();
      context.translate(x, y);
      context.rotate(-TURN * clockMs / MS_A_TURN);
      PORTAL_ART[index][part].draw(surface, 0, 0);
      context.restore();
    }
  });
}
