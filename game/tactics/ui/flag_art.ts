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
      const ring = ovalPath(0, 0, 28);
      brush.fill(`${colour}55`, ring);
      brush.stroke(`${INK}aa`, 6.5, ring);
      brush.stroke(colour, 4, ring);
    }),
    flag: art(TILE + 8, TILE + 16, (brush) => {
      const cloth = "M-22-31q9-5 18 0t18 0l-7 11l7 11q-9 5-18 0t-18 0z";
      brush.stroke(INK, 5.5, "M-22 16V-33");
      brush.stroke(INK, 3, cloth);
      brush.fill(colour, cloth);
      brush.fill(brush.linear(-22, 0, 14, 0, "#fff6", "#fff0", "#0003", "#fff3"), cloth);
      brush.stroke("#f4ecd6", 2.5, "M-22 16V-33");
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
