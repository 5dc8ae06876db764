import { Effects } from "@/client/canvas/effects.ts";
import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { LastValues } from "@/client/canvas/last_values.ts";
import { drawFaded, easeOut, Label, textSprite } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import { ViewClock } from "@/client/canvas/view_clock.ts";
import type { Frame, View } from "@/client/game_ui.ts";
import type { Sound } from "@/client/sound.ts";
import { BLACK, type Colour, colourOfMove, type Position, WHITE } from "../rules/board.ts";
import type { FriendlyEvent } from "../rules/friendly.ts";
import type { GauntletEvent, RoundWon } from "../rules/gauntlet.ts";
import type { PuzzlesEvent } from "../rules/puzzles.ts";
import { forbiddenPoints } from "../rules/renju.ts";
import { type Result, resultOf } from "../rules/result.ts";
import {
  boardSprite,
  centreOf,
  FORBIDDEN,
  gapOf,
  LAST_MOVE,
  ring,
  SIDE,
  STONE_GAP,
  STONES,
} from "./art.ts";

interface ShownState extends Position {
  result?: Result | null;
  /** In a mode of rounds. */
  round?: number;
  score?: number;
}

export type GomokuEvent = FriendlyEvent | GauntletEvent | PuzzlesEvent;

const PADDING = 14;
const CAPTION_HEIGHT = 64;
const DROP_MS = 130;
/** An instant reply waits this long, so that the eye can follow who played what. */
const REPLY_MS = 260;
const LINE_MS = 350;
const MISS_MS = 700;
const ROUND_END_MS = 1700;

const SOUNDS = {
  stone: [1.6, 0.1, 620, 0, 0.005, 0.045, 1, 2, -30, 0, 0, 0, 0, 0.6],
  takeBack: [0.6, 0, 300, 0.01, 0.02, 0.08, 0, 1, 12],
  miss: [0.7, 0, 140, 0.01, 0.06, 0.16, 2, 1, -4],
  choice: [0.6, 0, 520, 0.01, 0.04, 0.12, 0, 1, 0, 0, 130, 0.05],
  five: [0.9, 0, 392, 0.02, 0.3, 0.45, 1, 1, 0, 0, 131, 0.09, 0.12],
} satisfies Record<string, Sound>;

const CURSOR = ring("#4cd7ff");
/** Marks the last stone when a number takes up its middle. */
const LAST_RING = ring("#ff3b30");

/** What the controls add to the picture. */
export interface Overlay {
  preview?: number;
  cursor?: number;
  marks?: [point: number, sprite: Sprite][];
  numbered?: boolean;
}

interface Judgement {
  /** Tells positions apart. */
  key: string;
  result: Result | null;
  forbidden: number[];
}

export class GomokuView implements View<ShownState, GomokuEvent> {
  overlay: () => Overlay = () => ({});

  readonly #effects: Effects;
  readonly #caption = new Label(40, "#f2b866", 0.5);
  readonly #numbers: Sprite[] = [];
  #board?: { size: number; sprite: Sprite };
  #judgement?: Judgement;
  readonly #drawn = new LastValues();
  readonly #clock = new ViewClock();
  /** When each recent stone starts to fall. */
  readonly #dropAt = new Map<number, number>();
  #lastDropAt = -Infinity;
  #dueSounds: { at: number; sound: Sound }[] = [];
  /** A round that has been won stays on show for a moment. */
  #wonRound?: { board: Position; round: number; until: number };

  /** `roundName` is what the caption calls a round, in a mode that has them. */
  constructor(private readonly surface: FieldCanvas, private readonly roundName = "") {
    this.#effects = new Effects(surface);
  }

  /** Whether the board on show is that of the round just won. */
  get betweenRounds(): boolean {
    return this.#clock.nowMs < (this.#wonRound?.until ?? 0);
  }

  reset(): void {
    this.#effects.clear();
    this.#dropAt.clear();
    this.#lastDropAt = -Infinity;
    this.#dueSounds = [];
    this.#wonRound = undefined;
    this.#clock.clearBusy();
  }

  react(state: ShownState, events: GomokuEvent[]): void {
    for (const event of events) {
      if (event.type === "placed") this.#drop(event.point);
      else if (event.type === "roundWon") this.#winRound(event);
      else if (event.type === "missed") this.#miss(event.point, state.size);
      else if (event.type === "chose") this.surface.play(SOUNDS.choice);
      else {
        this.reset();
        this.surface.play(SOUNDS.takeBack);
      }
    }
    if (state.result && events.length > 0) this.#playEnding(ROUND_END_MS);
  }

  busy(): boolean {
    return this.#clock.busy;
  }

  draw(state: ShownState, { elapsedMs }: Pick<Frame, "elapsedMs">): void {
    const { surface } = this;
    this.#clock.advance(elapsedMs);
    while (this.#dueSounds[0]?.at <= this.#clock.nowMs) {
      surface.play(this.#dueSounds.splice(0, 1)[0].sound);
    }

    const top = this.roundName ? CAPTION_HEIGHT : PADDING;
    surface.fit(SIDE + 2 * PADDING, SIDE + top + PADDING);
    surface.shift(PADDING, top);
    const won = this.betweenRounds ? this.#wonRound : undefined;
    const caption = this.roundName &&
      `${this.roundName} ${(won ?? state).round}  ·  Score ${state.score}`;
    const [position, overlay] = [won?.board ?? state, this.overlay()];
    if (!this.#changesTo(caption, position, overlay) && surface.intact) return;

    const { context, bounds } = surface;
    context.fillStyle = "#0d0c16";
    context.fillRect(bounds.left, bounds.top, bounds.width, bounds.height);
    if (caption) this.#caption.draw(surface, caption, SIDE / 2, -top / 2);
    this.#drawPosition(position, overlay);
    this.#effects.draw(elapsedMs);
  }

  /** Whether the picture would differ from the last one drawn. */
  #changesTo(caption: string, position: Position, overlay: Overlay): boolean {
    const { nowMs } = this.#clock;
    const moving = this.#effects.active || nowMs < this.#lastDropAt + DROP_MS + LINE_MS;
    const { preview, cursor, numbered, marks = [] } = overlay;
    const { key } = this.#judge(position);
    return this.#drawn.changeTo(
      [moving && nowMs, caption, key, preview, cursor, numbered, ...marks.flat()],
    );
  }

  #drop(point: number): void {
    // The cap keeps a quick run of redone moves from queueing up.
    const at = Math.min(
      Math.max(this.#clock.nowMs, this.#lastDropAt + REPLY_MS),
      this.#clock.nowMs + REPLY_MS,
    );
    this.#dropAt.set(point, this.#lastDropAt = at);
    this.#dueSounds.push({ at: at + DROP_MS / 2, sound: SOUNDS.stone });
    this.#clock.keepBusy(DROP_MS, at);
  }

  #playEnding(lengthMs: number): void {
    this.#dueSounds.push({ at: this.#lastDropAt + DROP_MS, sound: SOUNDS.five });
    this.#clock.keepBusy(lengthMs, this.#lastDropAt);
  }

  #miss(point: number, size: number): void {
    this.surface.play(SOUNDS.miss);
    this.#effects.bloom(FORBIDDEN, ...centreOf(point, size), 2.5, MISS_MS);
  }

  #winRound({ board, round, points }: RoundWon): void {
    this.#playEnding(ROUND_END_MS);
    this.#wonRound = { board, round, until: this.#lastDropAt + ROUND_END_MS };
    const place = centreOf(board.moves[board.moves.length - 1], board.size);
    this.#effects.pop(textSprite(`+${points}`, 96, "#b3200f"), ...place, ROUND_END_MS);
    this.#effects.sparks("#fff3b0", ...place, 40, 220, 900);
  }

  #drawPosition(position: Position, overlay: Overlay): void {
    const { surface } = this;
    const { size, moves, handicap = [] } = position;
    if (this.#board?.size !== size) this.#board = { size, sprite: boardSprite(size) };
    this.#board.sprite.draw(surface, SIDE / 2, SIDE / 2);
    const stretch = gapOf(size) / STONE_GAP;
    const put = (sprite: Sprite, point: number | undefined, alpha = 1, scale = 1): void => {
      if (point !== undefined) {
        drawFaded(surface, sprite, alpha, ...centreOf(point, size), stretch * scale);
      }
    };

    for (const point of handicap) put(STONES[WHITE], point);
    moves.forEach((point, index) => {
      const landed = this.#landed(point);
      put(STONES[colourOfMove(index)], point, landed, surface.calm ? 1 : 1.3 - 0.3 * landed);
      const isLast = index === moves.length - 1;
      if (overlay.numbered) put(this.#number(index, colourOfMove(index)), point, landed);
      if (isLast && overlay.numbered) put(LAST_RING, point, landed, 0.9);
      else if (isLast) put(LAST_MOVE, point, landed);
    });
    const { result, forbidden } = this.#judge(position);
    for (const point of forbidden) put(FORBIDDEN, point);
    this.#drawWinningLine(position, result);
    put(STONES[colourOfMove(moves.length)], overlay.preview, 0.5);
    for (const [point, sprite] of overlay.marks ?? []) put(sprite, point);
    put(CURSOR, overlay.cursor);
  }

  /** Remembered, since it is too slow for every frame. */
  #judge(position: Position): Judgement {
    const key = `${position.size} ${position.rule} ${position.handicap} ${position.moves}`;
    if (this.#judgement?.key !== key) {
      const result = resultOf(position);
      this.#judgement = { key, result, forbidden: result ? [] : forbiddenPoints(position) };
    }
    return this.#judgement;
  }

  /** From 0, before the stone on `point` shows, to 1 once it lies still. */
  #landed(point: number): number {
    return easeOut(
      Math.max(0, (this.#clock.nowMs - (this.#dropAt.get(point) ?? -Infinity)) / DROP_MS),
    );
  }

  #number(index: number, colour: Colour): Sprite {
    return this.#numbers[index] ??= textSprite(
      `${index + 1}`,
      24,
      colour === BLACK ? "#fff" : "#111",
    );
  }

  #drawWinningLine(position: Position, result: Result | null): void {
    const line = result?.line;
    const drawn = easeOut((this.#clock.nowMs - this.#lastDropAt - DROP_MS) / LINE_MS);
    if (!line || drawn <= 0) return;
    const { context } = this.surface;
    const [[x0, y0], [x1, y1]] = line.map((point) => centreOf(point, position.size));
    context.beginPath();
    context.moveTo(x0, y0);
    context.lineTo(x0 + (x1 - x0) * drawn, y0 + (y1 - y0) * drawn);
    context.lineCap = "round";
    for (const [colour, width] of [["#ff3b3044", 26], ["#ff3b30", 8]] as const) {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.stroke();
    }
  }
}
