import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, TURN } from "@/client/canvas/paint.ts";
import { HEADINGS } from "@/core/geometry.ts";
import type { CommonState } from "../rules/body.ts";
import { type Cell, DIRECTIONS, distance, neighbour, sameCell } from "../rules/grid.ts";
import { drawBody } from "./body.ts";
import { drawFace, type Face } from "./face.ts";
import { CELL, centreOf, type Point } from "./layout.ts";
import { spineOf, type Track } from "./spine.ts";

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
  #tracks: Track[] = [];
  #spine = spineOf([]);
  #length = 0;
  /** How many cells each end moved in the last step. */
  #moved = { head: 0, tail: 0 };
  /** How far down the body each swallow is, in cells. */
  #bulges: number[] = [];
  #gape = 0;
  #dazedMs = 0;

  constructor(readonly surface: FieldCanvas) {}

  reset(snake: readonly Track[]): void {
    const [last, tail] = snake.slice(-2);
    const [way] = DIRECTIONS.filter((way) => sameCell(neighbour(last.entry ?? last, way), tail));
    const behind = neighbour(tail.entry ?? tail, way);
    this.#retrace([...snake, behind, neighbour(behind, way)]);
    this.#length = snake.length;
    this.#moved = { head: 0, tail: 0 };
    this.#bulges = [];
    this.#gape = this.#dazedMs = 0;
  }

  /** After a step. One that crashed has left the head where it was. */
  follow(head: Track, length: number): void {
    const moved = sameCell(head, this.#tracks[0]) ? 0 : 1;
    this.#moved = { head: moved, tail: moved - (length - this.#length) };
    this.#length = length;
    if (moved) this.#retrace([head, ...this.#tracks].slice(0, length + CELLS_BEHIND_TAIL));
  }

  /** Keeps the body's bends when the lawn is swapped for one that lies `cells` to the right. */
  leaveBehind(cells: number): void {
    const back = ({ x, y }: Cell): Cell => ({ x: x - cells, y });
    this.#retrace(this.#tracks.map((at) => ({ ...back(at), entry: at.entry && back(at.entry) })));
  }

  swallow(): void {
    this.#bulges.push(0);
  }

  drawBody(blend: number, elapsedMs: number): void {
    const { context } = this.surface;
    const { curve, stretches } = this.#spine;
    const neck = this.#neckAt(blend);
    const tip = this.#length - 0.7 + this.#moved.tail * (1 - blend);
    this.#bulges = this.#bulges.map((cells) => cells + elapsedMs / SWALLOW_MS_A_CELL)
      .filter((cells) => neck + cells < tip);
    const pose = { curve, neck, tip, bulges: this.#bulges.map((cells) => neck + cells) };
    for (const { from, to, shift } of stretches) {
      context.translate(shift.x, shift.y);
      drawBody(context, pose, from, to);
      context.translate(-shift.x, -shift.y);
    }
  }

  drawHead(state: CommonState, blend: number, elapsedMs: number, clockMs: number): void {
    const { curve } = this.#spine;
    const place = this.#neckAt(blend);
    const neck = curve.at(place);
    if (state.outcome === "lost") {
      return this.#drawDazed(neck, HEADINGS[state.direction], elapsedMs);
    }
    const [head] = this.#tracks;
    const [nearest] = state.food.toSorted((a, b) => distance(a, head) - distance(b, head));
    const hungry = nearest && distance(nearest, head) <= GAPE.withinCells;
    this.#gape += ((hungry ? 1 : 0) - this.#gape) * (1 - 0.5 ** (elapsedMs / GAPE.easeMs));
    const flick = Math.min(1, clockMs % FLICK.everyMs / FLICK.forMs);
    const face: Face = {
      neck,
      angle: curve.angleAt(place),
      watching: nearest && centreOf(nearest),
      gape: this.#gape,
      tongue: hungry || flick === 1 ? 0 : Math.sin(flick * Math.PI),
      eyes: clockMs % BLINK.everyMs > BLINK.everyMs - BLINK.forMs ? "shut" : "open",
    };
    if (!head.entry) return drawFace(this.surface, face);
    const through = 1.5 - place;
    this.#drawInPortal(face, head.entry, 1 - through ** 2);
    this.#drawInPortal(face, head, through ** 2);
  }

  #retrace(tracks: Track[]): void {
    this.#tracks = tracks;
    this.#spine = spineOf(tracks);
  }

  #neckAt(blend: number): number {
    return 0.5 + this.#moved.head * (1 - blend);
  }

  /** The head shrinks into one end of a portal as it grows out of the other. */
  #drawInPortal(face: Face, end: Cell, size: number): void {
    const { context } = this.surface;
    const [to, from] = [end, this.#tracks[0]].map(centreOf);
    context.save();
    context.transform(size, 0, 0, size, to.x - size * from.x, to.y - size * from.y);
    drawFace(this.surface, face);
    context.restore();
  }

  /** The head bumps into what stopped it, and sees stars. */
  #drawDazed(neck: Point, heading: Cell, elapsedMs: number): void {
    const { surface } = this;
    if (!surface.calm) this.#dazedMs += elapsedMs;
    const bump = RECOIL.reach * Math.sin(Math.min(1, this.#dazedMs / RECOIL.forMs) * Math.PI);
    const [x, y] = [neck.x + heading.x * bump, neck.y + heading.y * bump];
    const angle = Math.atan2(heading.y, heading.x);
    drawFace(surface, { neck: { x, y }, angle, gape: 0, tongue: 0.7, eyes: "dazed" });
    surface.upright(x, y, () => {
      for (let star = 0; star < 3; star++) {
        const orbit = this.#dazedMs / 260 + star * TURN / 3;
        STAR.draw(surface, 24 * Math.cos(orbit), 9 * Math.sin(orbit) - 0.7 * CELL);
      }
    });
  }
}
