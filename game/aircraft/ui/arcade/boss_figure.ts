import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { drawFaded, TURN } from "@/client/canvas/paint.ts";
import type { Sprite } from "@/client/canvas/sprite.ts";
import type { Boss } from "../../rules/arcade/state.ts";
import { TIMING } from "../../rules/arcade/tuning.ts";
import { CRACKS } from "../boss_art.ts";
import { bubble } from "./auras.ts";
import { drawLit } from "./enemies.ts";

export interface BossLook {
  body: Sprite;
  limb: Sprite;
  /** So many limbs circle it. Without this, a mirrored pair is hinged at `shoulder`. */
  orbiting?: number;
  shoulder?: readonly [x: number, y: number];
  stretch?: number;
}

const ORBIT = 118;
const SHIELD_RING = bubble("#ffffff", 156);

/** Draws it about the origin. `wear` is how much of the whole fight is over, from 0 to 1. */
export function drawBoss(
  surface: FieldCanvas,
  look: BossLook,
  boss: Boss,
  wear: number,
  flash: number,
): void {
  const { context, calm } = surface;
  const telegraphed = Math.min(1, 1 + boss.phaseAge / TIMING.telegraph);
  // It rears up, and comes down again as the phase begins.
  const windUp = Math.sin(Math.PI * telegraphed);
  context.save();
  context.scale(look.stretch ?? 1, look.stretch ?? 1);
  drawLimbs(surface, look, calm ? 0 : boss.age, windUp);
  drawLit(surface, look.body, Math.max(0.5 * flash, 0.8 * windUp));
  for (const crack of CRACKS.slice(0, wear * (CRACKS.length + 1))) crack.draw(surface, 0, 0);
  context.restore();
  // A ring shrinks around it for as long as it cannot be hurt.
  if (telegraphed < 1) {
    drawFaded(surface, SHIELD_RING, 2 * windUp, 0, 0, calm ? 1 : 1.7 - telegraphed);
  }
}

function drawLimbs(surface: FieldCanvas, look: BossLook, age: number, windUp: number): void {
  const { context } = surface;
  const { limb, orbiting, shoulder: [x, y] = [ORBIT + 50 * windUp, 0] } = look;
  for (let index = 0; index < (orbiting ?? 2); index++) {
    context.save();
    if (orbiting) context.rotate(age / 90 + TURN * index / orbiting);
    else if (index === 1) context.scale(1, -1);
    context.translate(x, y);
    if (!orbiting) context.rotate(0.14 * Math.sin(age / 22) + 0.7 * windUp);
    limb.draw(surface, 0, 0);
    context.restore();
  }
}
