import { art, ovalPath } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import type { PickupKind } from "../../rules/arcade/tuning.ts";

interface PickupLook {
  name: string;
  colour: string;
  emblem: Sprite;
  halo: Sprite;
}

function look(name: string, colour: string, shape: string): PickupLook {
  const emblem = art(48, 48, (brush) => {
    brush.fill(brush.linear(0, -22, 0, 10, "#fff", colour), shape);
  });
  const halo = art(100, 100, (brush) => {
    brush.glow(colour, 0, 0, 50, "aa");
    brush.oval("#061226dd", 0, 0, 31);
    brush.context.setLineDash([38, 14]);
    brush.stroke(colour, 3, ovalPath(0, 0, 33));
  });
  return { name, colour, emblem, halo };
}

export const BOMB_SHAPE = `${ovalPath(-2, 6, 15)}M2-9L6-15L13-10L10-5ZM12-14l1-9 3 5 6 1Z`;

/** Each has its own outline, so that none is known by its colour alone. */
export const PICKUPS: Record<PickupKind, PickupLook> = {
  spread: look("Spread", "#8fffe6", "M-21 0L10-22L16-12L-6-2L22-5V5L-6 2L16 12L10 22Z"),
  rapid: look("Rapid", "#ffe94d", "M8-23L-15 4H-2L-8 23L15-5H2Z"),
  pierce: look("Pierce", "#c9a2ff", "M-22-3H4V-12L23 0L4 12V3H-22ZM-12-19h6v13h-6ZM-12 6h6v13h-6Z"),
  shield: look("Shield", "#6fe3ff", "M0-21Q8-15 17-15Q19 12 0 22Q-19 12-17-15Q-8-15 0-21"),
  bomb: look("Bomb", "#ffb347", BOMB_SHAPE),
};
