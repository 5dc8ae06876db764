import { batch, signal } from "@preact/signals";
import { Effects } from "@/client/canvas/effects.ts";
import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { art, flare } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import type { Sound } from "@/client/sound.ts";
import type { ActionEvent } from "../rules/actions.ts";
import { sameTile, span, type Tile } from "../rules/terrain.ts";
import type { Role, Side, Unit } from "../rules/units.ts";
import type { Battle, BattleEvent, Heading, Headings, Phase, ShownFlag } from "./battle.ts";
import { between, type Figure, figureOf } from "./figure.ts";
import { banner, callout } from "./hud.ts";
import type { MapLayout } from "./layout.ts";
import { SOUNDS } from "./sounds.ts";
import { colourOf } from "./unit_art.ts";

/** A stretch of animation, whose `progress` runs from 0 to 1. */
type Segment = [ms: number, show?: (progress: number) => void];
type Sequence = Generator<Segment, void>;

export const PACES = ["normal", "fast", "skipped"] as const;
const FAST_RATE = 3;
/** With more steps than this still to show, it hurries: a clock may be running. */
const MOST_AT_NORMAL_RATE = 2;
const NO_POINTS = { player: 0, enemy: 0 };

const PHASE_SOUNDS: Record<Phase, Sound> = {
  player: SOUNDS.player,
  enemy: SOUNDS.enemy,
  won: SOUNDS.fanfare,
  lost: SOUNDS.defeat,
  drawn: SOUNDS.defeat,
};

const FLARES = { fire: flare("#ff8a2a", 20), life: flare("#6dffa8", 20) };
const MISSILES: Partial<Record<Role, Sprite>> = {
  archer: art(40, 12, (brush) => {
    brush.stroke("#3a2414", 2.5, "M-16 0h30");
    brush.fill("#fff", "M19 0l-8-4v8zM-10 0l-8-4v8z");
  }),
  mage: FLARES.fire,
  healer: FLARES.life,
  warlord: flare("#ff3355", 24),
};

/** Acts out events in order on its own copy of the field, and then matches the state. */
export class Playback<State extends Battle = Battle> {
  /** The state as of the last step that has been shown to its end. */
  readonly shown;
  readonly phase = signal<Phase>("player");
  readonly busy = signal(false);
  /** Of the enemy's phase. Only the controls change it, so a replay shows everything. */
  readonly pace = signal<typeof PACES[number]>("normal");
  /** The step that is being shown, or was last: the state before it, and its events. */
  readonly latestStep = signal<[Battle, BattleEvent[]] | undefined>(undefined);
  readonly effects: Effects;
  figures: Figure[] = [];
  flags: ShownFlag[] = [];
  points: Record<Side, number> = NO_POINTS;
  /** The one in flight, if any. */
  missile?: { sprite: Sprite; from: Tile; to: Tile; progress: number };
  #sequences: Sequence[] = [];
  #segment?: Segment;
  #segmentMs = 0;

  constructor(
    private readonly surface: FieldCanvas,
    private readonly layout: MapLayout,
    readonly headings: Headings,
    state: State,
  ) {
    this.effects = new Effects(surface);
    this.shown = signal(structuredClone(state));
    this.#jumpTo(this.shown.peek());
  }

  play(state: State, events: BattleEvent[]): void {
    this.#queue(this.#step(structuredClone(state), events));
  }

  /** Shows a move that has not been played yet. */
  previewWalk(unit: number, path: Tile[]): void {
    this.#queue(this.#act({ type: "walked", unit, path }));
  }

  /** Takes back a previewed move. */
  undoPreview(): void {
    this.#jumpTo(this.shown.peek());
  }

  advance(elapsedMs: number): void {
    this.#segmentMs += elapsedMs * this.#rate;
    while (this.#sequences.length > 0) {
      this.#segment ??= this.#sequences[0].next().value ?? undefined;
      if (!this.#segment) {
        this.#sequences.shift();
        continue;
      }
      const [ms, show] = this.#segment;
      show?.(Math.min(1, this.#segmentMs / ms));
      if (this.#segmentMs < ms) return;
      this.#segmentMs -= ms;
      this.#segment = undefined;
    }
    this.#segmentMs = 0;
    this.busy.value = false;
  }

  get #rate(): number {
    const behind = this.#sequences.length > MOST_AT_NORMAL_RATE;
    const hurried = this.phase.peek() === "enemy" && this.pace.peek() !== "normal";
    return behind || hurried ? FAST_RATE : 1;
  }

  #queue(sequence: Sequence): void {
    this.#sequences.push(sequence);
    this.busy.value = true;
  }

  #jumpTo(state: State): void {
    this.figures = state.units.map((unit) => figureOf(unit, this.#figure(unit.id)?.facesLeft));
    this.flags = structuredClone(state.flags ?? []);
    this.points = { ...state.points ?? NO_POINTS };
    batch(() => {
      this.shown.value = state;
      this.phase.value = state.phase;
    });
  }

  #figure(id: number): Figure | undefined {
    return this.figures.find((figure) => figure.id === id);
  }

  *#step(state: State, events: BattleEvent[]): Sequence {
    this.latestStep.value = [this.shown.peek(), events];
    for (const event of events) {
      if ("unit" in event) {
        if (this.phase.peek() !== "enemy" || this.pace.peek() !== "skipped") {
          yield* this.#act(event);
        }
      } else if (event.type === "captured") yield this.#capture(this.flags[event.flag], event.side);
      else if (event.type === "scored") yield this.#score(event.at, event.side);
      else if (event.type === "returned") yield this.#arrive(event.arrival);
      else if (event.type === "phase" && event.side === "enemy") {
        for (const figure of this.figures) figure.acted = false;
        this.phase.value = "enemy";
        this.surface.play(PHASE_SOUNDS.enemy);
        yield this.#showBanner(this.headings.enemy, 800);
      } else {
        const began = event.type === "battleBegan";
        if (began) this.figures = [];
        this.#jumpTo(state);
        const { phase, title } = state;
        this.surface.play(PHASE_SOUNDS[phase]);
        const heading = began ? { ...this.headings.won, text: title } : this.headings[phase];
        yield this.#showBanner(heading, event.type === "phase" ? 700 : 1400);
      }
    }
    this.#jumpTo(state);
  }

  #capture(flag: ShownFlag, side: Side): Segment {
    flag.side = side;
    this.surface.play(SOUNDS.captured);
    this.effects.sparks(colourOf(side), ...this.layout.centreOf(flag), 26, 70, 800);
    return [250];
  }

  #score(at: Tile, side: Side): Segment {
    this.points[side] += 1;
    this.surface.play(SOUNDS.scored);
    this.effects.pop(callout("+1", colourOf(side), 36), ...this.layout.centreOf(at), 1100);
    return [220];
  }

  #arrive(unit: Unit): Segment {
    const figure = figureOf(unit);
    this.figures.push(figure);
    this.effects.bloom(FLARES.life, ...this.layout.centreOf(unit), 2.4, 500);
    return [250, (progress) => figure.opacity = progress];
  }

  #showBanner(heading: Heading, ms: number): Segment {
    this.effects.add(ms / this.#rate, banner(this.surface, this.layout, heading));
    return [ms];
  }

  *#act(event: ActionEvent): Sequence {
    const { surface, effects } = this;
    const figure = this.#figure(event.unit);
    if (!figure) return;
    if (event.type === "walked") return yield* this.#walk(figure, event.path);
    const [x, y] = this.layout.centreOf(figure);
    if (event.type === "fell") {
      surface.play(SOUNDS.fell);
      effects.sparks(colourOf(figure.side), x, y, 18, 50, 600);
      return yield [320, (progress) => figure.opacity = 1 - progress];
    }
    if (event.type === "learned") {
      figure.level += event.levels;
      figure.health = event.health;
      const text = event.levels ? `Level ${figure.level}!` : `+${event.experience} XP`;
      effects.pop(callout(text, "#ffd75e", event.levels ? 26 : 17), x, y, 1100);
      if (!event.levels) return;
      surface.play(SOUNDS.fanfare);
      effects.sparks("#ffd75e", x, y, 26, 70, 900);
      return yield [700, (progress) => this.#hop(figure, progress, 14)];
    }

    const actor = this.#figure(event.by);
    if (actor) yield* this.#aimAt(actor, figure);
    const hurt = event.type === "struck";
    surface.play(SOUNDS[event.type]);
    effects.bloom(hurt ? FLARES.fire : FLARES.life, x, y, 2.4, 350);
    effects.pop(
      hurt ? callout(`−${event.damage}`, "#fff") : callout(`+${event.amount}`, "#7dffb0"),
      x,
      y,
    );
    if (hurt) effects.shake(Math.min(5, event.damage / 3));
    const before = figure.health;
    yield [380, (progress) => {
      figure.flash = hurt ? (1 - progress) * (surface.calm ? 0.4 : 1) : 0;
      figure.health = before + (event.health - before) * progress;
    }];
  }

  /** A previewed move is not walked again. */
  *#walk(figure: Figure, path: Tile[]): Sequence {
    if (sameTile(figure, path.at(-1) ?? figure)) return;
    for (const to of path) {
      const from = { ...figure };
      this.#face(figure, to);
      this.surface.play(SOUNDS.step);
      yield [115, (progress) => {
        Object.assign(figure, between(from, to, progress));
        this.#hop(figure, progress, 5);
      }];
    }
  }

  /** Lunges at a neighbour, or sends a missile. */
  *#aimAt(actor: Figure, to: Tile): Sequence {
    const from = { ...actor };
    const sprite = MISSILES[actor.role];
    this.#face(actor, to);
    this.surface.play(SOUNDS.swing);
    if (sprite && span(from, to) > 1) {
      yield [
        300,
        (progress) => this.missile = progress < 1 ? { sprite, from, to, progress } : undefined,
      ];
    } else {
      yield [240, (progress) => {
        const thrust = progress < 0.7 ? (progress / 0.7) ** 3 : (1 - progress) / 0.3;
        Object.assign(actor, between(from, to, 0.5 * thrust));
      }];
    }
  }

  #face(figure: Figure, tile: Tile): void {
    const ahead = this.layout.orient(tile).x - this.layout.orient(figure).x;
    if (ahead !== 0) figure.facesLeft = ahead < 0;
  }

  #hop(figure: Figure, progress: number, height: number): void {
    figure.hop = this.surface.calm ? 0 : height * 4 * progress * (1 - progress);
  }
}
