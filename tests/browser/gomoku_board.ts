import type { Page } from "playwright-core";
import { centreOf, SIDE } from "@/game/gomoku/ui/art.ts";

/** Where an intersection is on the screen. */
export function locate(page: Page, x: number, y: number): Promise<[number, number]> {
  return page.locator("canvas").evaluate(async (canvas: HTMLCanvasElement, [x, y]) => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const pixel = new DOMPoint(x, y).matrixTransform(canvas.getContext("2d")?.getTransform());
    const { left, top } = canvas.getBoundingClientRect();
    return [left + pixel.x / devicePixelRatio, top + pixel.y / devicePixelRatio];
  }, centreOf(y * 15 + x, 15).map((at) => at + SIDE / 80));
}

export async function click(page: Page, x: number, y: number) {
  await page.mouse.click(...await locate(page, x, y));
}
