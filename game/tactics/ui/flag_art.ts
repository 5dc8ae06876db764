import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, ovalPath } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import type { ShownFlag } from "./battle.ts";
import { type MapLayout, TILE } from "./layout.ts";
import { colourOf } from "./unit_art.ts";

const INK = "#1b1730";

/** The flag stands at the tile's edge, so that it shows beside a unit. */
function flagArt(colour: string): { base: Sprite; flag: Sprite } {
  return {
    base: art(TILE + 8, TILE + 8, (brush) => {
      brush.oval(INK, 0, 0, 31);
      brush.oval(brush.radial(0, 0, 30, "#f4ecd6", "#d9cdb0", colour), 0, 0, 29.5);
      brush.stroke(colour, 5, ovalPath(0, 0, 27));
    }),
    flag: art(TILE + 8, TILE + 16, (brush) => {
      const cloth = "M-24-31q8-5 16 0t16 0l-5 10l5 10q-8 5-16 0t-16 0z";
      brush.stroke(INK, 5.5, "M-24 18V-33");
      brush.stroke(INK, 3, cloth);
      brush.fill(colour, cloth);
      brush.stroke("#f4ecd6", 2.5, "M-24 18V-33");
    }),
  };
}

const ART = {
  player: flagArt(colourOf("player")),
  enemy: flagArt(colourOf("enemy")),
  nobody: flagArt("#ffd75e"),
};

export function drawFlags(
  surface: FieldCanvas,
  layout: MapLayout,
  flags: ShownFlag[],
  part: "base" | "flag",
): void {
  for (const flag of flags) {
    ART[flag.side ?? "nobody"][part].draw(surface, ...layout.centreOf(flag));
  }
}
