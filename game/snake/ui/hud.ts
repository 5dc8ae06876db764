import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, textSprite } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import { clamp } from "@/core/geometry.ts";
import { type HudLayout, MESSAGE_HEIGHT, PLAQUE, type Point } from "./layout.ts";

export const GOLD = "#ffd75e";
const QUIET = "#a9c9bd";
const PANEL = "#04110fe6";
const TEXT_SIZES = { caption: 17, value: 33, message: 23 } as const;
const BAR = { width: 76, height: 4, y: 27 } as const;

export interface Plaque {
  caption: string;
  value: string;
  colour: string;
  /** Of something that runs out. */
  shareLeft?: number;
}

const PLAQUE_ART = art(PLAQUE.width, PLAQUE.height, (brush) => {
  const outline = "M-38-36H38q12 0 12 12V24q0 12-12 12H-38q-12 0-12-12V-24q0-12 12-12";
  brush.fill(PANEL, outline);
  brush.stroke("#9fd6b033", 1.5, outline);
});

/** The score, and the best score to chase if there is one. */
export function scorePlaques(score: number, best: number): Plaque[] {
  const own = { caption: "SCORE", value: `${score}`, colour: "#fff" };
  const caption = score > best ? "NEW BEST" : "BEST";
  return best > 0 ? [own, { caption, value: `${Math.max(score, best)}`, colour: GOLD }] : [own];
}

/** Plaques around the lawn and a message under it, upright and legible on any screen. */
export class Hud {
  /** In the order that they are drawn in. Only a changed one is painted again. */
  readonly #texts: { words: string; colour: string; size: number; sprite: Sprite }[] = [];

  constructor(readonly surface: FieldCanvas) {}

  /** A null keeps its place empty. */
  draw(layout: HudLayout, plaques: (Plaque | null)[], message: string | null): void {
    const { surface, surface: { context } } = this;
    let drawn = 0;
    const text = (words: string, role: keyof typeof TEXT_SIZES, colour: string): Sprite => {
      const size = TEXT_SIZES[role];
      const last = this.#texts[drawn];
      if (last?.words !== words || last.colour !== colour || last.size !== size) {
        this.#texts[drawn] = { words, colour, size, sprite: textSprite(words, size, colour) };
      }
      return this.#texts[drawn++].sprite;
    };
    const moveTo = ({ x, y }: Point): void => {
      const { scale } = surface;
      context.setTransform(layout.zoom * scale, 0, 0, layout.zoom * scale, x * scale, y * scale);
    };

    surface.inScreenSpace(() => {
      plaques.forEach((plaque, index) => {
        if (!plaque) return;
        moveTo(layout.plaque(index, plaques.length));
        PLAQUE_ART.draw(surface, 0, 0);
        text(plaque.caption, "caption", QUIET).draw(surface, 0, -20);
        text(plaque.value, "value", plaque.colour).draw(surface, 0, 9);
        if (plaque.shareLeft !== undefined) drawBar(context, plaque.colour, plaque.shareLeft);
      });
      if (message === null) return;
      moveTo(layout.message);
      drawOnRibbon(surface, text(message, "message", "#fff"), MESSAGE_HEIGHT - 4);
    });
  }
}

/** Draws `line` at the origin, on a dark band with round ends. */
export function drawOnRibbon(surface: FieldCanvas, line: Sprite, height: number): void {
  const { context } = surface;
  context.strokeStyle = PANEL;
  context.lineCap = "round";
  context.lineWidth = height;
  context.beginPath();
  context.moveTo(-line.width / 2, 0);
  context.lineTo(line.width / 2, 0);
  context.stroke();
  line.draw(surface, 0, 0);
}

function drawBar(context: CanvasRenderingContext2D, colour: string, share: number): void {
  for (const [style, part] of [["#ffffff22", 1], [colour, clamp(share, 0, 1)]] as const) {
    context.fillStyle = style;
    context.fillRect(-BAR.width / 2, BAR.y, BAR.width * part, BAR.height);
  }
}
