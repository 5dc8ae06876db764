import { settings } from "../settings.ts";
import type { FieldCanvas } from "./field_canvas.ts";
import { drawFaded, easeOut, jitter, TURN } from "./paint.ts";
import type { Sprite } from "./sprite.ts";

/** Draws one moment of an effect, whose `progress` runs from 0 to 1. */
export type Effect = (progress: number) => void;

const SHAKE_HALF_LIFE_MS = 90;

/** Short-lived decoration. It runs on animation time, and never feeds back into a game. */
export class Effects {
  #running: { effect: Effect; ageMs: number; lifeMs: number }[] = [];
  #shake = 0;

  constructor(readonly surface: FieldCanvas) {}

  get active(): boolean {
    return this.#running.length > 0;
  }

  clear(): void {
    this.#running = [];
    this.#shake = 0;
  }

  add(lifeMs: number, effect: Effect, delayMs = 0): void {
    this.#running.push({ effect, lifeMs, ageMs: -delayMs });
  }

  /** Swells `sprite` to `stretch` times its size as it fades. */
  bloom(sprite: Sprite, x: number, y: number, stretch: number, lifeMs: number, delayMs = 0): void {
    if (this.surface.calm) return;
    this.add(lifeMs, (progress) => {
      drawFaded(
        this.surface,
        sprite,
        1 - progress,
        x,
        y,
        stretch * (0.3 + 0.7 * easeOut(progress)),
      );
    }, delayMs);
  }

  /** Floats `sprite` up the screen, as for points scored. */
  pop(sprite: Sprite, x: number, y: number, lifeMs = 800): void {
    this.add(lifeMs, (progress) => {
      const rise = this.surface.calm ? 0 : 50 * easeOut(progress);
      const [dx, dy] = this.surface.turned ? [rise, 0] : [0, -rise];
      drawFaded(this.surface, sprite, 3 * (1 - progress), x + dx, y + dy);
    });
  }

  /** Throws `count` particles up to `reach` away. */
  sparks(colour: string, x: number, y: number, count: number, reach: number, lifeMs = 450): void {
    const { context } = this.surface;
    const flights = Array.from({ length: count }, () => {
      const angle = Math.random() * TURN;
      const distance = reach * (0.3 + 0.7 * Math.random());
      return { dx: Math.cos(angle) * distance, dy: Math.sin(angle) * distance };
    });
    this.add(lifeMs, (progress) => {
      const flown = easeOut(progress);
      const size = 6 * (1 - progress);
      context.fillStyle = colour;
      for (const { dx, dy } of flights) {
        context.fillRect(x + dx * flown, y + dy * flown, size, size);
      }
    });
  }

  shake(reach: number): void {
    if (!this.surface.calm && settings.shake.peek()) this.#shake = Math.max(this.#shake, reach);
  }

  /** Displaces all that is drawn next, until the context is restored or the canvas fitted again. */
  applyShake(elapsedMs: number): void {
    if (elapsedMs === 0 || this.#shake < 0.3) return;
    this.surface.context.translate(jitter(this.#shake), jitter(this.#shake));
    this.#shake *= 0.5 ** (elapsedMs / SHAKE_HALF_LIFE_MS);
  }

  draw(elapsedMs: number): void {
    this.#running = this.#running.filter((entry) => (entry.ageMs += elapsedMs) < entry.lifeMs);
    for (const { effect, ageMs, lifeMs } of this.#running) {
      if (ageMs >= 0) effect(ageMs / lifeMs);
    }
  }
}

/** Keeps flashes under three a second, the limit for photosensitive players. */
const FLASH_GAP_MS = 340;

/** A light that fades after each trigger, and ignores triggers that would make it strobe. */
export class Flash {
  #ageMs = Infinity;

  constructor(readonly lifeMs: number) {}

  trigger(): void {
    if (this.#ageMs >= FLASH_GAP_MS) this.#ageMs = 0;
  }

  /** Lets time pass, and returns the brightness from 0 to 1. */
  advance(elapsedMs: number): number {
    this.#ageMs += elapsedMs;
    return Math.max(0, 1 - this.#ageMs / this.lifeMs);
  }
}
