import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, ovalPath } from "@/client/canvas/paint.ts";
import { UNIT } from "../../rules/arcade/angles.ts";
import type { Flyer } from "../../rules/arcade/state.ts";
import type { BlitzState } from "../../rules/blitz/state.ts";
import type { Point } from "../../rules/field.ts";
import { ACCENT, GOLD } from "../palette.ts";
import { shellStretch } from "../shells.ts";

export const CELL = art(90, 90, (brush) => {
  const hexagon = "M-22 0L-11-19H11L22 0L11 19H-11Z";
  brush.glow(ACCENT, 0, 0, 45, "cc");
  brush.fill("#0a2458", hexagon);
  brush.stroke("#d6f5ff", 3, hexagon);
  brush.fill("#fff", "M5-15L-10 3H-1L-5 15L10-3H1Z");
});

const BOUNTY = art(110, 110, (brush) => {
  brush.context.setLineDash([46, 29.4]);
  brush.stroke(GOLD, 4, ovalPath(0, 0, 48));
});

const POD = art(50, 26, (brush) => {
  brush.glow(ACCENT, -11, 0, 13);
  brush.fill(brush.linear(0, -7, 0, 7, "#fff", "#2b8fe0"), "M16 0L-10-8L-6 0L-10 8Z");
});

/** Formations that can still pay, power cells, and the pods that show the ship's power. */
export function drawExtras(
  surface: FieldCanvas,
  state: BlitzState,
  ship: Point,
  lag: number,
): void {
  const { context, calm } = surface;
  const { formations, cells, power } = state.blitz;
  const xOf = ({ x, dx }: Flyer): number => x - dx * lag / UNIT;
  const yOf = ({ y, dy }: Flyer): number => y - dy * lag / UNIT;

  // A thread joins each formation's members, and its last is marked.
  context.beginPath();
  for (const { id, left } of formations) {
    const earlier: Flyer[] = [];
    for (const member of state.enemies) {
      if (member.formation !== id) continue;
      const nearest = nearestOf(earlier, member);
      earlier.push(member);
      if (left === 1) BOUNTY.draw(surface, xOf(member), yOf(member));
      if (!nearest) continue;
      context.moveTo(xOf(nearest), yOf(nearest));
      context.lineTo(xOf(member), yOf(member));
    }
  }
  context.strokeStyle = `${GOLD}66`;
  context.lineWidth = 3;
  context.stroke();

  for (const cell of cells) {
    const pulse = calm ? 1 : 1 + 0.08 * Math.sin(cell.age / 12);
    CELL.draw(surface, xOf(cell), yOf(cell), pulse * shellStretch(surface));
  }
  for (let rank = 1; 2 * rank <= power + 1; rank++) {
    for (const side of [-1, 1]) {
      POD.draw(surface, ship.x - 16 * rank, ship.y + side * (30 + 19 * rank));
    }
  }
}

function nearestOf(others: Flyer[], { x, y }: Point): Flyer | undefined {
  const distance = (other: Point): number => Math.abs(other.x - x) + Math.abs(other.y - y);
  return others.reduce((best, other) => distance(other) < distance(best) ? other : best, others[0]);
}
