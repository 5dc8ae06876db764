import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import type { Frame, View } from "@/client/game_ui.ts";
import { CAMPAIGN } from "../rules/campaign.ts";
import {
  TACTICS_MODES,
  type TacticsEvent,
  type TacticsMode,
  type TacticsState,
} from "../rules/rules.ts";
import type { Ground } from "../rules/terrain.ts";
import { between, drawFigure, drawVitals } from "./figure.ts";
import { drawHud } from "./hud.ts";
import { MapLayout } from "./layout.ts";
import { drawCursor, drawMarks, type Marks } from "./marks.ts";
import { PHASES, Playback } from "./playback.ts";
import { landscape } from "./terrain_art.ts";

export class TacticsView implements View<TacticsState, TacticsEvent> {
  readonly layout: MapLayout;
  readonly isCampaign: boolean;
  /** Set by the controls. A replay has none. */
  marks: () => Marks = () => ({});
  #playback?: Playback;
  #map?: { key: string; sprite: Sprite };
  #timeMs = 0;

  constructor(private readonly surface: FieldCanvas, private readonly mode: TacticsMode) {
    this.layout = new MapLayout(surface);
    this.isCampaign = mode === TACTICS_MODES.campaign;
  }

  /** The one under way, or else a new one that starts at `state`. */
  playbackFrom(state: TacticsState): Playback {
    return this.#playback ??= new Playback(this.surface, this.layout, state);
  }

  reset(state: TacticsState): void {
    this.#playback = new Playback(this.surface, this.layout, state);
  }

  react(state: TacticsState, events: TacticsEvent[]): void {
    this.playbackFrom(state).play(state, events);
  }

  busy(): boolean {
    return this.#playback?.busy.peek() ?? false;
  }

  draw(state: TacticsState, { elapsedMs }: Frame): void {
    const { surface, layout } = this;
    const { context, bounds } = surface;
    const playback = this.playbackFrom(state);
    playback.advance(elapsedMs);
    const timeMs = this.#timeMs += elapsedMs;
    const shown = playback.shown.peek();
    const marks = this.marks();

    layout.fit(shown.ground);
    context.fillStyle = "#0b0e20";
    context.fillRect(bounds.left, bounds.top, bounds.width, bounds.height);
    drawHud(surface, layout, PHASES[playback.phase.peek()], {
      battle: this.isCampaign ? `Battle ${shown.battle}/${CAMPAIGN.length}` : "",
      title: shown.title,
      turn: shown.turn,
      score: this.mode.score(shown),
    });

    context.save();
    playback.effects.applyShake(elapsedMs);
    this.#landscape(shown.ground).draw(surface, layout.width / 2, layout.height / 2);
    drawMarks(surface, layout, marks);
    const figures = playback.figures.toSorted((a, b) => layout.orient(a).y - layout.orient(b).y);
    for (const figure of figures) drawFigure(surface, layout, figure, timeMs);
    if (marks.cursor) drawCursor(surface, layout, marks.cursor, timeMs);
    for (const figure of figures) drawVitals(surface, layout, figure, marks.changes?.[figure.id]);
    this.#drawMissile(playback);
    playback.effects.draw(elapsedMs);
    context.restore();
  }

  #landscape(ground: Ground): Sprite {
    const key = `${this.layout.transposed}${ground}`;
    if (this.#map?.key !== key) this.#map = { key, sprite: landscape(ground, this.layout) };
    return this.#map.sprite;
  }

  #drawMissile({ missile }: Playback): void {
    if (!missile) return;
    const { surface, layout } = this;
    const { sprite, from, to, progress } = missile;
    const heading = layout.orient({ x: to.x - from.x, y: to.y - from.y });
    const [x, y] = layout.centreOf(between(from, to, progress));
    surface.context.save();
    surface.context.translate(x, y - 70 * progress * (1 - progress));
    surface.context.rotate(Math.atan2(heading.y, heading.x));
    sprite.draw(surface, 0, 0);
    surface.context.restore();
  }
}
