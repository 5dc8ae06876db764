import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, TURN } from "@/client/canvas/paint.ts";
import { HEADINGS } from "@/core/geometry.ts";
import { type Cell, neighbour, sameCell } from "../rules/grid.ts";
import type { SnakeState } from "../rules/rules.ts";
import { drawBody } from "./body.ts";
import { BodyCurve } from "./body_curve.ts";
import { drawFace } from "./face.ts";
import { CELL, centreOf, type Point } from "./layout.ts";

/** Cells kept behind the tail, which it glides out of. */
const CELLS_BEHIND_TAIL = 2;
const SWALLOW_MS_A_CELL = 55;
const GAPE = { withinCells: 3, easeMs: 45 } as const;
const FLICK = { everyMs: 1900, forMs: 320 } as const;
const BLINK = { everyMs: 3700, forMs: 130 } as const;
const RECOIL = { forMs: 260, reach: 7 } as const;

const STAR = art(14, 14, (brush) => brush.fill("#ffe36e", "M0-7L2-2L7 0L2 2L0 7L-2 2L-7 0L-2-2Z"));

/** The snake as it is shown: it remembers just enough of the last step to glide through it. */
export class SnakeFigure {
  /** The snake's cells, and then those that its tail has just left. */
  #curve = new BodyCurve([]);
  #length = 0;
  /** How many cells each end moved in the last step. */
  #moved = { head: 0, tail: 0 };
  /** How far down the body each swallow is, in cells. */
  #bulges: number[] = [];
  #gape = 0;
  #dazedMs = 0;

  constructor(readonly surface: FieldCanvas) {}

  reset({ snake }: SnakeState): void {
    const [last, tail] = snake.slice(-2);
    const way = HEADINGS.findIndex((_, direction) => sameCell(neighbour(last, direction), tail));
    const behind = neighbour(tail, way);
    this.#curve = new BodyCurve([...snake, behind, neighbour(behind, way)]);
    this.#length = snake.length;
    this.#moved = { head: 0, tail: 0 };
    this.#bulges = [];
    this.#gape = this.#dazedMs = 0;
  }

  follow({ snake, outcome }: SnakeState): void {
    const head = outcome === "lost" ? 0 : 1;
    this.#moved = { head, tail: head - (snake.length - this.#length) };
    this.#length = snake.length;
    if (head) {
      this.#curve = new BodyCurve(
        [snake[0], ...this.#curve.cells].slice(0, snake.length + CELLS_BEHIND_TAIL),
      );
    }
  }

  swallow(): void {
    this.#bulges.push(0);
  }

  draw(state: SnakeState, blend: number, elapsedMs: number, clockMs: number): void {
    const curve = this.#curve;
    const dazed = state.outcome === "lost";
    const neck = 0.5 + this.#moved.head * (1 - blend);
    const tip = this.#length - 0.7 + this.#moved.tail * (1 - blend);
    this.#bulges = this.#bulges.map((cells) => cells + elapsedMs / SWALLOW_MS_A_CELL)
      .filter((cells) => neck + cells < tip);
    const bulges = this.#bulges.map((cells) => neck + cells);
    drawBody(this.surface.context, { curve, neck, tip, bulges });

    if (dazed) return this.#drawDazed(curve.at(neck), HEADINGS[state.direction], elapsedMs);
    const [head] = state.snake;
    const distance = ({ x, y }: Cell): number => Math.abs(x - head.x) + Math.abs(y - head.y);
    const [nearest] = state.food.toSorted((a, b) => distance(a) - distance(b));
    const hungry = nearest && distance(nearest) <= GAPE.withinCells;
    this.#gape += ((hungry ? 1 : 0) - this.#gape) * (1 - 0.5 ** (elapsedMs / GAPE.easeMs));
    const flick = Math.min(1, clockMs % FLICK.everyMs / FLICK.forMs);
    drawFace(this.surface, {
      neck: curve.at(neck),
      angle: curve.angleAt(neck),
      watching: nearest && centreOf(nearest),
      gape: this.#gape,
      tongue: hungry || flick === 1 ? 0 : Math.sin(flick * Math.PI),
      eyes: clockMs % BLINK.everyMs > BLINK.everyMs - BLINK.forMs ? "shut" : "open",
    });
  }

  /** The head bumps into what stopped it, and sees stars. */
  #drawDazed(neck: Point, heading: Cell, elapsedMs: number): void {
    const { surface } = this;
    if (!surface.calm) this.#dazedMs += elapsedMs;
    const bump = RECOIL.reach * Math.sin(Math.min(1, this.#dazedMs / RECOIL.forMs) * Math.PI);
    const [x, y] = [neck.x + heading.x * bump, neck.y + heading.y * bump];
    const angle = Math.atan2(heading.y, heading.x);
    drawFace(surface, { neck: { x, y }, angle, gape: 0, tongue: 0.7, eyes: "dazed" });
    for (let star = 0; star < 3; star++) {
      const orbit = this.#dazedMs / 260 + star * TURN / 3;
      STAR.draw(surface, x + 24 * Math.cos(orbit), y - 0.7 * CELL + 9 * Math.sin(orbit));
    }
  }
}
