import type { Cell } from "../rules/grid.ts";
import { CELL, type Point } from "./layout.ts";

/**
 * The line through a row of cells, with rounded bends. A place on it is counted in cells: 0 is
 * the middle of the first, and 0.5 its border with the second. Only inner cells can be traced.
 */
export class BodyCurve {
  constructor(readonly cells: readonly Cell[]) {}

  at(place: number): Point {
    const index = Math.round(place);
    return this.#blossom(index, place, place);
  }

  /** The direction of travel, in radians. */
  angleAt(place: number): number {
    const [front, back] = [this.at(place), this.at(place + 0.05)];
    return Math.atan2(front.y - back.y, front.x - back.x);
  }

  /** A straight stretch adds nothing to the path, so a long snake costs only its bends. */
  trace(from: number, to: number): Path2D {
    const { cells } = this;
    const path = new Path2D();
    const last = Math.round(to);
    for (let index = Math.round(from); index <= last; index++) {
      const [start, end] = [Math.max(from, index - 0.5), Math.min(to, index + 0.5)];
      const straight = cells[index - 1].x === cells[index + 1].x ||
        cells[index - 1].y === cells[index + 1].y;
      if (straight && start !== from && index !== last) continue;
      const entry = this.#blossom(index, start, start);
      const control = this.#blossom(index, start, end);
      const exit = this.#blossom(index, end, end);
      path.lineTo(entry.x, entry.y);
      path.quadraticCurveTo(control.x, control.y, exit.x, exit.y);
    }
    return path;
  }

  /**
   * Each cell holds one quadratic curve from border to border. Its blossom is a point on it when
   * `a` equals `b`, and otherwise the control point of the part between them.
   */
  #blossom(index: number, a: number, b: number): Point {
    const before = this.cells[index - 1];
    const cell = this.cells[index];
    const after = this.cells[index + 1];
    const pullBefore = (index + 0.5 - a) * (index + 0.5 - b) / 2;
    const pullAfter = (a - index + 0.5) * (b - index + 0.5) / 2;
    const pullOwn = 1 - pullBefore - pullAfter;
    return {
      x: CELL * (0.5 + pullBefore * before.x + pullOwn * cell.x + pullAfter * after.x),
      y: CELL * (0.5 + pullBefore * before.y + pullOwn * cell.y + pullAfter * after.y),
    };
  }
}
