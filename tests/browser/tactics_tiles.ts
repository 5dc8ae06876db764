import type { Page } from "playwright-core";
import type { Tile } from "@/game/tactics/rules/terrain.ts";
import { TILE } from "@/game/tactics/ui/layout.ts";

/** Where a tile of a map that is not rotated is on the screen. A tall canvas shows it transposed. */
export function locateTile(page: Page, { x, y }: Tile): Promise<[number, number]> {
  return page.locator(".field > canvas").evaluate((canvas: HTMLCanvasElement, centre) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const point = new DOMPoint(...height > 1.2 * width ? centre.toReversed() : centre);
    const pixel = point.matrixTransform(canvas.getContext("2d")?.getTransform());
    return [left + pixel.x / devicePixelRatio, top + pixel.y / devicePixelRatio];
  }, [(x + 0.5) * TILE, (y + 0.5) * TILE]);
}
