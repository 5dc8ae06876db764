import { reducedMotion } from "../reduced_motion.ts";
import type { PlaySound } from "../sound.ts";

export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Placement {
  /** A quarter turn, so that the field's +x points up the screen and its +y to the right. */
  turned?: boolean;
  /** CSS pixels to keep clear above, below and on each side of the field, as for a HUD or a thumb. */
  above?: number;
  below?: number;
  beside?: number;
}

/** Who drew the frame that each canvas shows. A title screen's recording shares the game's. */
const LAST_SURFACES = new WeakMap<HTMLCanvasElement, FieldCanvas>();

/**
 * Keeps a canvas sharp at any size and zoom, and maps it to a game's own coordinates.
 *
 * To fill an upright phone with a wide field, `fit` it with `{ turned: surface.tall }` and draw as
 * before. Pointers, `bounds` and text follow by themselves. Pass keys and swipes through
 * `fieldDirection`, draw what has a top and a bottom in `upright`, and a HUD `inScreenSpace`.
 */
export class FieldCanvas {
  readonly context: CanvasRenderingContext2D;
  /** The canvas's size in CSS pixels. */
  width = 1;
  height = 1;
  /** Device pixels per field unit, as of the last `fit`. */
  scale = 1;
  /** Whether what is drawn now lands on the screen with a quarter turn. */
  turned = false;
  /** The whole canvas in field units, margins included, as of the last `fit`. */
  readonly bounds: Bounds = { left: 0, top: 0, width: 1, height: 1 };
  /** As of the last `fit`: the canvas still shows this surface's last frame, at the same size. */
  intact = false;
  /** The player has asked for less motion: no shake, flashes or drifting backdrops. */
  calm: boolean;

  /** In device pixels, as of the last `fit`: asking the browser for them is slow. */
  readonly #pixels = { ratio: 1, width: 0, height: 0 };

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly play: PlaySound,
    signal: AbortSignal,
    /** It is a moving picture, as on a title screen, so a view may leave its HUD out. */
    readonly decorative = false,
  ) {
    this.context = context2d(canvas, { alpha: false });
    const measure = (): void => {
      this.width = Math.max(1, canvas.clientWidth);
      this.height = Math.max(1, canvas.clientHeight);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(canvas);
    signal.addEventListener("abort", () => observer.disconnect());
    measure();
    const motion = reducedMotion();
    this.calm = motion.matches;
    motion.addEventListener("change", () => this.calm = motion.matches, { signal });
    canvas.addEventListener("contextrestored", () => LAST_SURFACES.delete(canvas), { signal });
  }

  /** The canvas is taller than it is wide, as on an upright phone. */
  get tall(): boolean {
    return this.height > this.width;
  }

  /** CSS pixels per field unit. */
  get pixelsPerUnit(): number {
    return this.scale / this.#pixels.ratio;
  }

  /**
   * Starts a frame: makes the context draw in field units, with the field as large as fits. Spare
   * height is split by `anchorY`, from 0 (the field at the top) to 1.
   */
  fit(fieldWidth: number, fieldHeight: number, anchorY = 0.5, placement: Placement = {}): void {
    this.#resize();
    const { ratio, width, height } = this.#pixels;
    const { turned = false, above = 0, below = 0, beside = 0 } = placement;
    const [across, down] = turned ? [fieldHeight, fieldWidth] : [fieldWidth, fieldHeight];
    const room = Math.max(1, height - (above + below) * ratio);
    const scale = Math.min(
      Math.max(1, width - 2 * beside * ratio) / across,
      room / down,
    );
    const left = Math.round((width - across * scale) / 2);
    const top = Math.round(above * ratio + (room - down * scale) * anchorY);
    this.#place(scale, left, turned ? top + down * scale : top, turned);
  }

  /** Runs `draw` with the canvas as the field: upright, in CSS pixels from its top left corner. */
  inScreenSpace(draw: () => void): void {
    const { context, scale, turned } = this;
    const bounds = { ...this.bounds };
    context.save();
    this.#place(this.#pixels.ratio, 0, 0, false);
    draw();
    context.restore();
    Object.assign(this.bounds, bounds);
    this.scale = scale;
    this.turned = turned;
  }

  /** Runs `draw` with the origin at (`x`, `y`) and the axes the screen's, still in field units. */
  upright(x: number, y: number, draw: () => void): void {
    const { turned } = this;
    this.turned = false;
    this.rotated(x, y, turned ? Math.PI / 2 : 0, draw);
    this.turned = turned;
  }

  /** Runs `draw` with the origin at (`x`, `y`) and the axes turned by `angle`, in radians. */
  rotated(x: number, y: number, angle: number, draw: () => void): void {
    const { context } = this;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    context.save();
    context.transform(cos, sin, -sin, cos, x, y);
    draw();
    context.restore();
  }

  /** Keeps what is drawn next to the device pixels that `box` touches, until a restore. */
  clip(box: Bounds): void {
    const { context, bounds, scale } = this;
    const snap = (round: (pixels: number) => number, at: number, origin: number): number =>
      origin + round((at - origin) * scale) / scale;
    const left = snap(Math.floor, box.left, bounds.left);
    const top = snap(Math.floor, box.top, bounds.top);
    const right = snap(Math.ceil, box.left + box.width, bounds.left);
    const bottom = snap(Math.ceil, box.top + box.height, bounds.top);
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
  }

  #resize(): void {
    const { canvas } = this;
    const pixels = this.#pixels;
    const ratio = devicePixelRatio;
    const width = Math.max(1, Math.round(this.width * ratio));
    const height = Math.max(1, Math.round(this.height * ratio));
    this.intact = LAST_SURFACES.get(canvas) === this && pixels.ratio === ratio &&
      pixels.width === width && pixels.height === height;
    if (this.intact) return;
    LAST_SURFACES.set(canvas, this);
    Object.assign(pixels, { ratio, width, height });
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
  }

  /** Puts the field's origin on a device pixel. */
  #place(scale: number, x: number, y: number, turned: boolean): void {
    const { bounds } = this;
    const { width, height } = this.#pixels;
    this.scale = scale;
    this.turned = turned;
    bounds.left = (turned ? y - height : -x) / scale;
    bounds.top = (turned ? -x : -y) / scale;
    bounds.width = (turned ? height : width) / scale;
    bounds.height = (turned ? width : height) / scale;
    if (turned) this.context.setTransform(0, -scale, scale, 0, x, y);
    else this.context.setTransform(scale, 0, 0, scale, x, y);
  }

  /** Moves the field's origin, as to leave a margin around it. */
  shift(x: number, y: number): void {
    this.context.translate(x, y);
    this.bounds.left -= x;
    this.bounds.top -= y;
  }

  /** Where a pointer is in field units. It may be outside the field. */
  locate(pointer: { clientX: number; clientY: number }): { x: number; y: number } {
    const box = this.canvas.getBoundingClientRect();
    const { left, top, width, height } = this.bounds;
    const across = (pointer.clientX - box.left) / box.width;
    const down = (pointer.clientY - box.top) / box.height;
    const [x, y] = this.turned ? [1 - down, across] : [across, down];
    return { x: left + x * width, y: top + y * height };
  }

  /** Where a point of the field is in screen space. */
  toScreen(x: number, y: number): { x: number; y: number } {
    const { left, top, width, height } = this.bounds;
    const [along, aside] = [(x - left) / width, (y - top) / height];
    const [across, down] = this.turned ? [aside, 1 - along] : [along, aside];
    return { x: across * this.width, y: down * this.height };
  }

  /** The field's direction for a key's or a swipe's: up, right, down and left as 0 to 3. */
  fieldDirection(screenDirection: number): number {
    return this.turned ? (screenDirection + 1) % 4 : screenDirection;
  }
}

export function context2d(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}
