import { Flash } from "@/client/canvas/effects.ts";
import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, drawFaded, flare, ovalPath } from "@/client/canvas/paint.ts";
import { clamp } from "@/core/geometry.ts";
import { ACCENT } from "./palette.ts";

export const HULL = art(70, 60, (brush) => {
  brush.mirrored("y", () => {
    brush.stroke("#d8ecff", 2.5, "M-10-21H11");
    const wing = "M12-5L-3-15L-13-28H-23L-17-13L-21-5Z";
    brush.fill(brush.linear(0, -28, 0, -4, "#7fe6ff", "#2b8fe0", "#163a80"), wing);
    brush.stroke("#e8fbff", 1.2, "M11-6L-3-15L-13-28H-22");
    brush.fill("#ffb84c", "M-12-25H-17L-12-15H-7Z");
    brush.fill(brush.linear(0, -12, 0, -4, "#b9cbe6", "#2c3a5c"), "M-25-11H-8L-2-5H-25Z");
  });
  const fuselage = "M34 0Q16-10-6-9L-22-5V5L-6 9Q16 10 34 0";
  brush.fill(brush.linear(0, -9, 0, 9, "#fff", "#d5e4f7", "#62789f"), fuselage);
  brush.stroke("#2b8fe0", 2.5, "M-20 0H-5");
  brush.oval(brush.linear(0, -5, 0, 5, ACCENT, "#0a2458", "#0c3d7c"), 9, 0, 10, 4.5);
  brush.stroke("#fff", 1.2, "M5-2.5Q10-3.5 14-1.5");
});

const FLAME = art(100, 40, (brush) => {
  brush.glow(ACCENT, -4, 0, 20, "77");
  brush.mirrored("y", () => {
    const heat = brush.linear(0, 0, -50, 0, "#fff", ACCENT, "#3d5bff99", "#3d5bff00");
    brush.fill(heat, "M0-11Q-14-15-50-8Q-14-1 0-5Z");
  });
});

const MUZZLE = flare(ACCENT, 24);
const GHOST_RING = art(100, 100, (brush) => {
  brush.context.setLineDash([9, 9]);
  brush.stroke(ACCENT, 3, ovalPath(0, 0, 46));
});

/** How quickly the roll follows the climb. */
const BANK_LAG_MS = 90;

/** The player's aircraft. Positions are centres. */
export class ShipFigure {
  readonly #muzzle = new Flash(240);
  #clockMs = 0;
  /** From −1 (climbing hard) to 1 (diving hard). */
  #bank = 0;
  #recoil = 0;
  #lastY?: number;

  constructor(readonly size = 1) {}

  fire(): void {
    this.#muzzle.trigger();
    this.#recoil = 4;
  }

  draw(surface: FieldCanvas, x: number, y: number, elapsedMs: number): void {
    this.#advance(y, elapsedMs);
    const { context, calm } = surface;
    const muzzle = this.#muzzle.advance(elapsedMs);
    const span = 1 - 0.3 * Math.abs(this.#bank);
    const thrust = calm ? 1 : 1 + 0.15 * Math.sin(this.#clockMs / 60);
    context.save();
    context.translate(x - this.#recoil, y);
    context.scale(this.size, this.size);
    context.rotate(0.25 * this.#bank);
    FLAME.draw(surface, -23, 0, thrust, span);
    HULL.draw(surface, 0, 0, 1, span);
    if (!calm) drawFaded(surface, MUZZLE, muzzle, 37, 0, 1.2, 0.8);
    context.restore();
  }

  #advance(y: number, elapsedMs: number): void {
    if (elapsedMs === 0) return;
    const climb = clamp((y - (this.#lastY ?? y)) / elapsedMs, -1, 1);
    const kept = Math.exp(-elapsedMs / BANK_LAG_MS);
    this.#bank = climb + (this.#bank - climb) * kept;
    this.#recoil *= kept;
    this.#clockMs += elapsedMs;
    this.#lastY = y;
  }
}

/** Marks where the ship will be when play goes on. */
export function drawDestination(surface: FieldCanvas, x: number, y: number): void {
  drawFaded(surface, HULL, 0.45, x, y);
  GHOST_RING.draw(surface, x, y);
}
