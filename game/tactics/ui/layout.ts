import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import type { Ground, Tile } from "../rules/terrain.ts";

/** In field units. */
export const TILE = 64;
const MARGIN = 8;
/** In CSS pixels, so that it reads the same above any map. */
export const HUD_HEIGHT = 40;

/** Where a map lies on the stage: transposed, if that makes its tiles larger. */
export class MapLayout {
  transposed = false;
  width = TILE;
  height = TILE;
  /** CSS pixels per field unit. */
  zoom = 1;

  constructor(private readonly surface: FieldCanvas) {}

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
    [this.width, this.height] = this.transposed ? [down, across] : [across, down];
    this.zoom = zoomFor(this.width, this.height);
    const top = HUD_HEIGHT / this.zoom + MARGIN;
    surface.fit(this.width + 2 * MARGIN, this.height + top + MARGIN);
    surface.shift(MARGIN, top);
  }

  /** From the map's axes to the screen's, or back. */
  orient({ x, y }: Tile): Tile {
    return this.transposed ? { x: y, y: x } : { x, y };
  }

  centreOf(tile: Tile): [x: number, y: number] {
    const { x, y } = this.orient(tile);
    return [(x + 0.5) * TILE, (y + 0.5) * TILE];
  }

  tileUnder(pointer: PointerEvent): Tile | undefined {
    const { x, y } = this.surface.locate(pointer);
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return undefined;
    return this.orient({ x: Math.floor(x / TILE), y: Math.floor(y / TILE) });
  }
}
