import type { Cell } from "../rules/grid.ts";
import { BodyCurve } from "./body_curve.ts";
import { CELL, type Point } from "./layout.ts";

/** A cell that the head has been on. If a portal led to it, `entry` is that portal's cell. */
export interface Track extends Cell {
  entry?: Cell;
}

/** The places from one portal to the next, and how far the lawn has them from the curve. */
interface Stretch {
  from: number;
  to: number;
  shift: Point;
}

export interface Spine {
  /** Unbroken, as if the two ends of each portal were one cell. */
  curve: BodyCurve;
  stretches: Stretch[];
}

/** `tracks` go from the head back. */
export function spineOf(tracks: readonly Track[]): Spine {
  const stretches: Stretch[] = [{ from: 0, to: Infinity, shift: { x: 0, y: 0 } }];
  const jump = { x: 0, y: 0 };
  const cells = tracks.map(({ x, y, entry }, place) => {
    const cell = { x: x - jump.x, y: y - jump.y };
    if (entry) {
      jump.x += entry.x - x;
      jump.y += entry.y - y;
      stretches[stretches.length - 1].to = place;
      stretches.push({ from: place, to: Infinity, shift: { x: jump.x * CELL, y: jump.y * CELL } });
    }
    return cell;
  });
  return { curve: new BodyCurve(cells), stretches };
}
