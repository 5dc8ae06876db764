import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import type { Ground, Tile } from "../rules/terrain.ts";

/** In field units. */
export const TILE = 64;
const MARGIN = 8;
/** In CSS pixels, so that it reads the same above any map. */
export const HUD_HEIGHT = 40;

/** The map's first or last column. */
export type Edge = "first" | "last";

/** Where a map lies on the canvas: transposed, if that makes its tiles larger. */
export class MapLayout {
  transposed = false;
  /** By half a turn. */
  rotated = false;
  width = TILE;
  height = TILE;
  /** CSS pixels per field unit. */
  zoom = 1;

  /** `ownEdge` is kept on the left, or at the bottom of a transposed map. */
  constructor(private readonly surface: FieldCanvas, private readonly ownEdge?: Edge) {}

  /** Starts a frame, with the origin at the map's corner. */
  fit(ground: Ground): void {
    const { surface } = this;
    const zoomFor = (width: number, height: number): number =>
      Math.min(
        surface.width / (width + 2 * MARGIN),
        Math.max(1, surface.height - HUD_HEIGHT) / (height + 2 * MARGIN),
      );
    const [across, down] = [ground[0].length * TILE, ground.length * TILE];
    this.transposed = zoomFor(down, across) > zoomFor(across, down);
    this.rotated = this.ownEdge === (this.transposed ? "first" : "last");
    [this.width, this.height] = this.transposed ? [down, across] : [across, down];
    this.zoom = zoomFor(this.width, this.height);
    const top = HUD_HEIGHT / this.zoom + MARGIN;
    surface.fit(this.width + 2 * MARGIN, this.height + top + MARGIN);
    surface.shift(MARGIN, top);
  }

  /** Turns a direction from the map's axes to the screen's, or back. */
  orient({ x, y }: Tile): Tile {
    const sign = this.rotated ? -1 : 1;
    return this.transposed ? { x: sign * y, y: sign * x } : { x: sign * x, y: sign * y };
  }

  /** A copy of `tiles`, from the top of the screen down. */
  topFirst<Item extends Tile>(tiles: Item[]): Item[] {
    return tiles.toSorted((a, b) => this.orient(a).y - this.orient(b).y);
  }

  centreOf(tile: Tile): [x: number, y: number] {
    const { x, y } = this.orient({ x: (tile.x + 0.5) * TILE, y: (tile.y + 0.5) * TILE });
    return this.rotated ? [this.width + x, this.height + y] : [x, y];
  }

  tileUnder(pointer: PointerEvent): Tile | undefined {
    const { width, height, rotated } = this;
    const { x, y } = this.surface.locate(pointer);
    if (x <= 0 || y <= 0 || x >= width || y >= height) return undefined;
    const onMap = this.orient(rotated ? { x: x - width, y: y - height } : { x, y });
    return { x: Math.floor(onMap.x / TILE), y: Math.floor(onMap.y / TILE) };
  }
}
