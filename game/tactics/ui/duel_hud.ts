import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { DUEL } from "../rules/duel.ts";
import type { Side } from "../rules/units.ts";
import type { DuelBattle } from "./duel_viewpoint.ts";
import { HUD_COLOURS, hudFont, inHud } from "./hud.ts";
import type { MapLayout } from "./layout.ts";
import type { Playback } from "./playback.ts";
import { colourOf } from "./unit_art.ts";

/** In CSS pixels. */
const CENTRE_WIDTH = 92;
const NUMBER_WIDTH = 38;
const WIDE_BAR = 190;
const BAR = { top: 5, height: 9 };

/** Each side's points, on a bar that fills toward the goal in the middle. */
export function drawDuelHud(
  surface: FieldCanvas,
  layout: MapLayout,
  playback: Playback<DuelBattle>,
  names: Record<Side, string>,
): void {
  const { context } = surface;
  const width = Math.min(surface.width - 12, Math.max(380, layout.width * layout.zoom));
  const barWidth = (width - CENTRE_WIDTH) / 2 - NUMBER_WIDTH;

  /** Draws from the HUD's outer edge at x = 0, in the direction `inward`. */
  function drawSide(side: Side, inward: 1 | -1): void {
    const points = playback.points[side];
    const flags = playback.flags.filter((flag) => flag.side === side).length;
    context.textAlign = "center";
    context.font = hudFont(24);
    context.fillStyle = colourOf(side);
    context.fillText(`${points}`, inward * (NUMBER_WIDTH / 2 - 2), 2);

    // One segment for each point. Those that the flags are about to score are half lit.
    const step = barWidth / DUEL.goal;
    for (let point = 0; point < DUEL.goal; point++) {
      context.globalAlpha = point < points ? 1 : point < points + flags ? 0.5 : 0.16;
      const x = inward * (NUMBER_WIDTH + point * step);
      context.fillRect(x, BAR.top, inward * step * 0.8, BAR.height);
    }
    context.globalAlpha = 1;

    context.font = hudFont(13);
    const income = flags === 0 ? "" : barWidth < WIDE_BAR ? `+${flags}` : `+${flags} a turn`;
    context.textAlign = inward > 0 ? "right" : "left";
    context.fillText(income, inward * (NUMBER_WIDTH + barWidth - step * 0.2), -6);
    context.textAlign = inward > 0 ? "left" : "right";
    context.fillStyle = HUD_COLOURS.text;
    const room = barWidth - context.measureText(income).width - 8;
    context.fillText(shortened(context, names[side], room), inward * NUMBER_WIDTH, -6);
  }

  inHud(surface, layout, width, () => {
    context.textAlign = "center";
    context.font = hudFont(13);
    context.fillStyle = HUD_COLOURS.text;
    context.fillText(`First to ${DUEL.goal}`, width / 2, -6);
    context.font = hudFont(12);
    context.fillStyle = HUD_COLOURS.quiet;
    context.fillText(`Turn ${playback.shown.peek().turn}/${DUEL.turns}`, width / 2, 10);
    drawSide("player", 1);
    context.translate(width, 0);
    drawSide("enemy", -1);
  });
}

function shortened(context: CanvasRenderingContext2D, text: string, room: number): string {
  const letters = [...text];
  let shown = text;
  while (context.measureText(shown).width > room && letters.pop()) shown = `${letters.join("")}…`;
  return shown;
}
