import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, ovalPath, TURN } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import { FIELD } from "../../rules/field.ts";
import { planet, scatter, type Sector, sector, SECTORS } from "../backdrop.ts";
import { around } from "./enemies.ts";

/** A sector, and what drifts through it: always dim, so that it is never taken for a threat. */
export interface Scenery extends Sector {
  drifter: Sprite;
}

const BLACK_SUN = art(620, 620, (brush) => {
  brush.context.rotate(-0.35);
  brush.glow("#7a3fc2", 0, 0, 310, "77");
  brush.oval(
    brush.radial(0, 0, 200, ...Array(4).fill("#ff9a6acc"), "#ff5a4a33", "#ff5a4a00"),
    0,
    0,
    200,
  );
  brush.oval("#050106", 0, 0, 124);
  brush.oval(brush.linear(-300, 0, 300, 0, "#ffb08a00", "#ffb08a99", "#ffb08a00"), 0, 0, 300, 7);
});

/** By stage. */
export const SCENERY: readonly Scenery[] = [
  {
    ...SECTORS[0],
    drifter: art(160, 160, (brush) => {
      brush.stroke("#5f7fc4", 4, "M-70 0H70M0 0V-34");
      brush.mirrored("x", () => brush.fill("#24489a", "M22-18h24v36h-24ZM49-18h24v36h-24Z"));
      brush.oval("#5f7fc4", 0, 0, 12, 20);
    }),
  },
  {
    ...sector(
      "#120604",
      ["#c2480f", "#6a1a4a", "#a82a12"],
      planet("#c47a3f", "#4a1c15", true),
      300,
    ),
    drifter: art(160, 160, (brush) => {
      const rock = "M-70-14L-42-58L12-68L62-40L72 16L36 62L-28 66L-62 34Z";
      brush.fill(brush.radial(-30, -30, 120, "#9a6444", "#2a140e"), rock);
      brush.fill(
        "#1c0c0888",
        ovalPath(-18, -20, 16, 12) + ovalPath(26, 14, 20) + ovalPath(-26, 32, 9),
      );
    }),
  },
  {
    ...sector(
      "#02100c",
      ["#0f8a4a", "#0a6a70", "#4f7f12"],
      planet("#4fa86a", "#0f3a3a", false),
      720,
    ),
    drifter: art(160, 160, (brush) => {
      brush.glow("#2fbf7f", 0, 0, 50, "88");
      around(brush, 9, () => {
        brush.stroke("#3fa878", 2, "M6 0Q36-18 66 0");
        brush.oval("#6fd8a0", 68, 1, 4);
      });
    }),
  },
  {
    ...sector(
      "#040c1c",
      ["#4f9fd6", "#2f3fa8", "#0f6f9f"],
      planet("#86b0cc", "#3a5f8f", true),
      720,
    ),
    drifter: art(160, 160, (brush) => {
      around(
        brush,
        6,
        () => brush.stroke("#9cc8e8", 3, "M0 0H72M46-16L30 0L46 16M64-11L53 0L64 11"),
      );
    }),
  },
  {
    ...sector("#0c0208", ["#8f1438", "#47177a", "#8a1a24"], BLACK_SUN, 520),
    drifter: art(160, 160, (brush) => {
      const rib = "M-72 30Q-30-74 74-40Q-10-44-40 44Z";
      brush.fill(brush.linear(-60, 40, 60, -50, "#2a0c24", "#9a4a62"), rib);
    }),
  },
];

const DRIFTERS = scatter(7);
const LAP = FIELD.width + 300;

/** The nearer they are, the larger and the faster. */
export function drawDrifters(surface: FieldCanvas, { drifter }: Scenery, clockMs: number): void {
  for (const { x, y, weight } of DRIFTERS) {
    const travelled = (x * LAP + clockMs * (0.03 + 0.08 * weight)) % LAP;
    const angle = TURN * x + clockMs * (y - 0.5) / 2000;
    surface.rotated((FIELD.width + LAP) / 2 - travelled, y * FIELD.height, angle, () => {
      surface.context.globalAlpha = 0.18 + 0.17 * weight;
      drifter.draw(surface, 0, 0, 0.35 + 0.8 * weight);
    });
  }
}
