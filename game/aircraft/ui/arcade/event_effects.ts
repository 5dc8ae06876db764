import type { Effects } from "@/client/canvas/effects.ts";
import { drawFaded, easeOut, textSprite } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import { clamp } from "@/core/geometry.ts";
import type { ArcadeEvent, ArcadeState } from "../../rules/arcade/state.ts";
import { FIELD, type Point } from "../../rules/field.ts";
import { blast, destroyBoss, destroyShip } from "../explosion.ts";
import { ACCENT, GOLD, QUIET } from "../palette.ts";
import { bubble, SHIELD } from "./auras.ts";
import { explosionSizeOf } from "./enemies.ts";
import { PICKUPS } from "./pickups.ts";

const BOMB_WAVE = bubble("#bfefff", 300);
/** The same few words and numbers come up again and again. */
const WORDS = new Map<string, Sprite>();

/** Adds the decoration that an event calls for. */
export function addEventEffects(
  effects: Effects,
  state: ArcadeState,
  event: ArcadeEvent,
  bossBody: Sprite,
): void {
  const { x, y } = state.ship;
  switch (event.type) {
    case "hit":
      return effects.sparks(event.glancing ? QUIET : ACCENT, event.at.x, event.at.y, 3, 50, 250);
    case "graze":
      return effects.sparks("#fff", (event.at.x + x) / 2, (event.at.y + y) / 2, 7, 70, 350);
    case "kill": {
      const { enemy, points } = event;
      const size = explosionSizeOf(enemy);
      blast(effects, enemy.x, enemy.y, size);
      effects.sparks(GOLD, enemy.x, enemy.y, 6 * size, 120 * size, 600);
      effects.shake(2 * size ** 3);
      // A formation falls too fast to read each member's points: its bonus is shown instead.
      if (enemy.formation === undefined) float(effects, `${points}`, 28, "#fff3b0", enemy, 600);
      return;
    }
    case "pickup": {
      const { name, colour, halo } = PICKUPS[event.kind];
      effects.bloom(halo, x, y, 2, 400);
      return float(effects, name, 38, colour, { x: x + 70, y });
    }
    case "bomb":
      return detonate(effects, x, y);
    case "shieldLost":
      effects.bloom(SHIELD, x, y, 4, 500);
      effects.sparks(ACCENT, x, y, 30, 200);
      return effects.shake(10);
    case "shipHit":
    case "defeat":
      return destroyShip(effects, x, y);
    case "bossPhase":
      if (state.boss) blast(effects, state.boss.x, state.boss.y, 4);
      return effects.shake(16);
    case "bossDown":
      return destroyBoss(effects, bossBody, event.at.x, event.at.y);
  }
}

function detonate(effects: Effects, x: number, y: number): void {
  const { surface } = effects;
  effects.add(900, (progress) => {
    drawFaded(surface, BOMB_WAVE, 1 - progress, x, y, surface.calm ? 1 : 4.5 * easeOut(progress));
  });
  effects.sparks("#bfefff", x, y, 80, 900, 900);
  effects.shake(20);
}

/** Floats `text` up from `at`, or from as near as leaves all of it in view. */
export function float(
  effects: Effects,
  text: string,
  size: number,
  colour: string,
  at: Point,
  lifeMs?: number,
): void {
  const key = `${size}${colour}${text}`;
  const sprite = WORDS.get(key) ?? textSprite(text, size, colour);
  WORDS.set(key, sprite);
  const margins = [0.6 * sprite.width, 80];
  const [alongX, alongY] = effects.surface.turned ? margins.reverse() : margins;
  const x = clamp(at.x, alongX, FIELD.width - alongX);
  effects.pop(sprite, x, clamp(at.y, FIELD.top + alongY, FIELD.height - alongY), lifeMs);
}
