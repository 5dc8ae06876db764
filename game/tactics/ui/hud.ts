import type { Effect } from "@/client/canvas/effects.ts";
import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { LastValues } from "@/client/canvas/last_values.ts";
import { art, Brush, easeOut, textSprite } from "@/client/canvas/paint.ts";
import { Sprite } from "@/client/canvas/sprite.ts";
import { TURN_LIMIT } from "../rules/rules.ts";
import type { Heading, Headings } from "./battle.ts";
import { HUD_HEIGHT, type MapLayout } from "./layout.ts";
import { colourOf } from "./unit_art.ts";

export const PHASE_HEADINGS: Headings = {
  player: { text: "Your phase", colour: colourOf("player") },
  enemy: { text: "Enemy phase", colour: colourOf("enemy") },
  won: { text: "Victory", colour: "#ffd75e" },
  lost: { text: "Defeat", colour: "#a3acd4" },
  drawn: { text: "Draw", colour: "#a3acd4" },
};

export const HUD_COLOURS = { text: "#eef1ff", quiet: "#a3acd4" };

export interface BattleStatus {
  battle: string;
  title: string;
  turn: number;
  score: number;
}

/** In CSS pixels. A narrower bar leaves out the battle's title. */
const WIDE = 700;
const LINE_HEIGHT = 28;
/** From the top of the map to the middle of the line. */
const HUD_Y = -HUD_HEIGHT / 2 - 2;

/** The line above the map: whose phase it is, and the score. */
export class StatusLine {
  readonly #painted = new LastValues();
  #sprite?: Sprite;

  constructor(private readonly surface: FieldCanvas) {}

  draw(layout: MapLayout, phase: Heading, { battle, title, turn, score }: BattleStatus): void {
    const { surface } = this;
    const wide = surface.width >= WIDE;
    const room = wide ? Math.max(WIDE - 20, layout.width * layout.zoom) : surface.width - 12;
    const width = Math.round(room);
    if (this.#painted.changeTo([phase, wide, width, battle, title, turn, score])) {
      const facts = [wide && title, battle, `Turn ${turn}/${TURN_LIMIT}`, `Score ${score}`];
      this.#sprite = lineSprite(phase, facts.filter(Boolean).join(" · "), wide ? 17 : 13, width);
    }
    // On whole pixels, which keeps the text sharp.
    const x = Math.round((surface.width - width) / 2) + width / 2;
    const y = Math.round(surface.toScreen(0, 0).y + HUD_Y);
    surface.inScreenSpace(() => this.#sprite?.draw(surface, x, y));
  }
}

function lineSprite(phase: Heading, facts: string, size: number, width: number): Sprite {
  return new Sprite(width, LINE_HEIGHT, (context) => {
    const middle = LINE_HEIGHT / 2;
    context.font = hudFont(size);
    context.textBaseline = "middle";
    const pill = context.measureText(phase.text).width + 20;
    context.fillStyle = phase.colour;
    context.roundRect(0, 0, pill, LINE_HEIGHT, middle);
    context.fill();
    context.fillStyle = "#080a18";
    context.fillText(phase.text, 10, middle + 1);
    context.fillStyle = HUD_COLOURS.text;
    context.textAlign = "right";
    context.fillText(facts, width, middle + 1, width - pill - 8);
  });
}

/** Lets `draw` work in CSS pixels, from the left end of a line of `width` centred above the map. */
export function inHud(
  { context, bounds }: FieldCanvas,
  { zoom }: MapLayout,
  width: number,
  draw: () => void,
): void {
  context.save();
  context.translate(bounds.left + bounds.width / 2, 0);
  context.scale(1 / zoom, 1 / zoom);
  context.translate(-width / 2, HUD_Y);
  context.textBaseline = "middle";
  draw();
  context.restore();
}

export function hudFont(size: number): string {
  return `700 ${size}px system-ui, sans-serif`;
}

/** A strip across the map. */
export function banner(surface: FieldCanvas, layout: MapLayout, { text, colour }: Heading): Effect {
  const { context } = surface;
  const size = Math.min(layout.width / 15, layout.height / 9);
  const words = textSprite(text, size, "#fff");
  return (progress) => {
    const { width, height } = layout;
    const brush = new Brush(context);
    const shade = (ink: string): CanvasGradient =>
      brush.linear(0, 0, width, 0, `${ink}00`, `${ink}e0`, `${ink}f0`, `${ink}e0`, `${ink}00`);
    const top = height / 2 - size;
    const slide = surface.calm ? 0 : (1 - easeOut(4 * progress)) * width / 4;
    context.globalAlpha = Math.min(1, 7 * progress, 5 * (1 - progress));
    brush.fill(shade("#0d1028"), `M0 ${top}h${width}v${2 * size}H0z`);
    brush.stroke(shade(colour), size / 9, `M0 ${top}h${width}m0 ${2 * size}H0`);
    words.draw(surface, width / 2 - slide, height / 2);
    context.globalAlpha = 1;
  };
}

/** Outlined text, which reads on any terrain. */
export function callout(text: string, colour: string, size = 28): Sprite {
  return art(size * (text.length + 1) * 0.75, size * 1.5, ({ context }) => {
    context.font = `900 ${size}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.lineWidth = size / 4;
    context.strokeStyle = "#141228";
    context.strokeText(text, 0, size * 0.35);
    context.fillStyle = colour;
    context.fillText(text, 0, size * 0.35);
  });
}
