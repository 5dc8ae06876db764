import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import type { Point } from "./layout.ts";
import { type Skin, skinName, SKINS } from "./skin.ts";

export interface Face {
  /** Where the head joins the body. */
  neck: Point;
  angle: number;
  watching?: Point;
  /** From 0 (shut) to 1. */
  gape: number;
  /** From 0 (in) to 1. */
  tongue: number;
  eyes: "open" | "shut" | "dazed";
}

const INK = "#16240a";
const EYE = { x: 7, y: 8.5, roll: 2.4 } as const;

// All face right, with the neck at their centre.
const TONGUE = art(24, 12, (brush) => brush.stroke("#ff5577", 2.2, "M-11 0H4L10-4M4 0L10 4"));
const PUPIL = art(8, 8, (brush) => {
  brush.oval(INK, 0, 0, 3.5);
  brush.oval("#fff", -1, -1.2, 1.1);
});

const PARTS = { green: partsOf(SKINS.green), blue: partsOf(SKINS.blue) };

function partsOf(skin: Skin): Record<"head" | "mouth" | Face["eyes"], Sprite> {
  const eyes = (colour: string, mark: string): Sprite =>
    art(32, 34, (brush) =>
      brush.mirrored("y", () => {
        brush.oval(skin.edge, EYE.x, EYE.y, 7.2);
        brush.oval(colour, EYE.x, EYE.y, 6.1);
        brush.stroke(INK, 2, `M${EYE.x} ${EYE.y}${mark}`);
      }));
  return {
    head: art(64, 44, (brush) => {
      const skull = "M-9-10C-4-18 10-18 19-12C29-7 29 7 19 12C10 18-4 18-9 10";
      brush.fill(brush.radial(8, 0, 21, skin.shine, skin.back, skin.side), `${skull}Q-14 0-9-10`);
      brush.stroke(skin.edge, 1.6, skull);
      brush.mirrored("y", () => brush.oval(skin.edge, 22, 3.4, 1.3, 1));
    }),
    mouth: art(20, 28, (brush) => {
      brush.oval(skin.edge, 0, 0, 9, 12.5);
      brush.oval(brush.radial(2, 0, 11, "#e0526b", "#5c0f22"), 0, 0, 7.4, 11);
      brush.mirrored("y", () => brush.fill("#fff", "M-7 3L0 5.5L-5 8Z"));
    }),
    open: eyes("#fff", ""),
    shut: eyes(skin.back, "m0-4q4 4 0 8"),
    dazed: eyes("#fff", "m-3-3l6 6m0-6l-6 6"),
  };
}

export function drawFace(surface: FieldCanvas, face: Face): void {
  const { context } = surface;
  const { neck, angle, watching = neck, gape, tongue } = face;
  const parts = PARTS[skinName()];
  context.save();
  context.translate(neck.x, neck.y);
  context.rotate(angle);
  if (tongue > 0) TONGUE.draw(surface, 14 + 22 * tongue, 0);
  parts.head.draw(surface, 0, 0);
  if (gape > 0.05) parts.mouth.draw(surface, 22, 0, gape, 0.6 + 0.4 * gape);
  parts[face.eyes].draw(surface, 0, 0);
  if (face.eyes === "open") {
    const gaze = Math.atan2(watching.y - neck.y, watching.x - neck.x) - angle;
    for (const y of [-EYE.y, EYE.y]) {
      PUPIL.draw(surface, EYE.x + EYE.roll * Math.cos(gaze), y + EYE.roll * Math.sin(gaze));
    }
  }
  context.restore();
}
