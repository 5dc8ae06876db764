import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, drawFaded, Label, TURN } from "@/client/canvas/paint.ts";
import { MAZE_GRID, START_CELL } from "../../rules/maze/tuning.ts";
import { FOOD_COLOURS } from "../food.ts";
import { GOLD } from "../hud.ts";
import { CHEVRON } from "../lawn_view.ts";
import { CELL, centreOf, WALL } from "../layout.ts";

/** The middles of the two gaps in the wall. */
const GAPS = { entrance: -WALL / 2, exit: MAZE_GRID.width * CELL + WALL / 2 } as const;
const ROW = centreOf(START_CELL).y;
const HINGE = 19;
const SWING_HALF_LIFE_MS = 70;

const PAVING = art(WALL + 2, 2 * HINGE, (brush) => {
  brush.fill("#8a7d58", "M-12-19H12V19H-12Z");
  brush.stroke("#4a422c", 1.2, "M-12-6H12M-12 7H12M2-19V-6M-3-6V7M3 7V19");
});
const POSTS = art(34, 96, (brush) =>
  brush.mirrored("y", () => {
    brush.stroke("#1b282c", 8, "M-10 22H10V42H-10Z");
    brush.stroke("#8b9c9c", 4, "M-10 22H10V42H-10Z");
    brush.fill("#a9b8b4", "M-10 22H10V42H-10Z");
    brush.oval(brush.radial(0, 32, 7, "#fff", GOLD, "#a87400"), 0, 32, 7);
  }));
/** Hinged at its centre, and shut when it points down. */
const LEAF = art(16, 44, (brush) => {
  brush.fill("#2a1608", "M-7-1H7V20H-7Z");
  brush.fill("#b9793c", "M-5 0H5V18.5H-5Z");
  brush.stroke("#5e3514", 1.3, "M-5 6H5M-5 12H5");
});
const LIGHT = art(180, 180, (brush) => brush.glow(GOLD, 0, 0, 90, "99"));
const LOCK = art(30, 30, (brush) => {
  brush.oval(FOOD_COLOURS.normal, 0, 0, 14);
  brush.oval("#1c1206", 0, 0, 11.5);
});

/** The way in, which shuts behind the tail, and the way out, which counts the oranges left. */
export class Gates {
  /** From 0 (shut) to 1. Null until they are first drawn. */
  #swing: { entrance: number; exit: number } | null = null;
  readonly #count = new Label(18, "#fff", 0.5);

  constructor(readonly surface: FieldCanvas) {}

  reset(): void {
    this.#swing = null;
  }

  draw(entering: boolean, orangesLeft: number, elapsedMs: number, clockMs: number): void {
    const { surface } = this;
    const goal = { entrance: entering ? 1 : 0, exit: orangesLeft === 0 ? 1 : 0 };
    const swing = this.#swing ??= goal;
    for (const gap of ["entrance", "exit"] as const) {
      swing[gap] += (goal[gap] - swing[gap]) * (1 - 0.5 ** (elapsedMs / SWING_HALF_LIFE_MS));
      this.#drawGate(GAPS[gap], swing[gap]);
    }
    if (orangesLeft === 0) return this.#drawInvitation(swing.exit, clockMs);
    LOCK.draw(surface, GAPS.exit, ROW);
    this.#count.draw(surface, `${orangesLeft}`, GAPS.exit, ROW);
  }

  #drawGate(x: number, swing: number): void {
    const { surface, surface: { context } } = this;
    PAVING.draw(surface, x, ROW);
    for (const side of [1, -1]) {
      context.save();
      context.transform(1, 0, 0, side, x, ROW - side * HINGE);
      context.rotate(-swing * TURN / 4);
      LEAF.draw(surface, 0, 0, 1 - swing / 2, 1 - swing / 3);
      context.restore();
    }
    POSTS.draw(surface, x, ROW);
  }

  /** Light spills from the open gate, and arrows run toward it. */
  #drawInvitation(swing: number, clockMs: number): void {
    const { surface, surface: { context } } = this;
    drawFaded(surface, LIGHT, swing * (0.85 + 0.15 * Math.sin(clockMs / 200)), GAPS.exit, ROW);
    context.save();
    context.translate(GAPS.exit, ROW);
    context.rotate(TURN / 4);
    for (let arrow = 0; arrow < 3; arrow++) {
      const along = (clockMs / 1300 + (arrow + 0.5) / 3) % 1;
      drawFaded(surface, CHEVRON, swing * Math.sin(along * Math.PI), 0, (1 - along) * 3 * CELL);
    }
    context.restore();
  }
}
