import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import type { Frame, View } from "@/client/game_ui.ts";
import type { Ground } from "../rules/terrain.ts";
import type { Battle, BattleEvent, Headings } from "./battle.ts";
import { between, drawFigure, drawHealthBar } from "./figure.ts";
import { drawFlags } from "./flag_art.ts";
import { type Edge, MapLayout } from "./layout.ts";
import { drawCursor, drawMarks, type Marks } from "./marks.ts";
import { Playback } from "./playback.ts";
import { mapSprite } from "./terrain_art.ts";

/** What differs between the modes. */
export interface Presentation<State extends Battle> {
  headings: Headings;
  ownEdge?: Edge;
  drawHud(layout: MapLayout, playback: Playback<State>): void;
}

export class BattleView<State extends Battle> implements View<State, BattleEvent> {
  readonly layout: MapLayout;
  /** Set by the controls. A replay has none. */
  marks: () => Marks = () => ({});
  #playback?: Playback<State>;
  #map?: { key: string; sprite: Sprite };
  #timeMs = 0;

  constructor(
    private readonly surface: FieldCanvas,
    private readonly presentation: Presentation<State>,
  ) {
    this.layout = new MapLayout(surface, presentation.ownEdge);
  }

  /** The one under way, or else a new one that starts at `state`. */
  playbackFrom(state: State): Playback<State> {
    return this.#playback ??= new Playback(
      this.surface,
      this.layout,
      this.presentation.headings,
      state,
    );
  }

  reset(state: State): void {
    this.#playback = undefined;
    this.playbackFrom(state);
  }

  react(state: State, events: BattleEvent[]): void {
    this.playbackFrom(state).play(state, events);
  }

  busy(): boolean {
    return this.#playback?.busy.peek() ?? false;
  }

  draw(state: State, { elapsedMs }: Frame): void {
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
    this.presentation.drawHud(layout, playback);

    context.save();
    playback.effects.applyShake(elapsedMs);
    this.#mapSprite(shown.ground).draw(surface, layout.width / 2, layout.height / 2);
    drawFlags(surface, layout, playback.flags, "base");
    drawMarks(surface, layout, marks);
    drawFlags(surface, layout, playback.flags, "flag");
    const figures = layout.topFirst(playback.figures);
    for (const figure of figures) drawFigure(surface, layout, figure, timeMs);
    if (marks.cursor) drawCursor(surface, layout, marks.cursor, timeMs);
    for (const figure of figures) {
      drawHealthBar(surface, layout, figure, marks.changes?.[figure.id]);
    }
    this.#drawMissile(playback);
    playback.effects.draw(elapsedMs);
    context.restore();
  }

  #mapSprite(ground: Ground): Sprite {
    const key = `${this.layout.transposed}${ground}`;
    if (this.#map?.key !== key) this.#map = { key, sprite: mapSprite(ground, this.layout) };
    return this.#map.sprite;
  }

  #drawMissile({ missile }: Playback<State>): void {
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
