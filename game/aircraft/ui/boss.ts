import { Flash } from "@/client/canvas/effects.ts";
import type { FieldCanvas } from "@/client/canvas/field_canvas.ts";
import { drawFaded, easeOut, flare } from "@/client/canvas/paint.ts";
import type { Skill } from "../rules/classic.ts";
import { FIELD } from "../rules/field.ts";
import { AURA, BODY, CRACKS, CURTAIN, FAN_RAYS, PINCER, SILHOUETTE } from "./boss_art.ts";

export interface BossPose {
  /** Its centre. */
  x: number;
  y: number;
  ageMs: number;
  /** From 1 (whole) to 0. */
  health: number;
  skill: Skill;
  /** From 0 (at rest) to 1 (about to use `skill`). */
  windUp: number;
}

const ENTRANCE_MS = 480;
/** From its centre to where its shells start. */
const JAWS_X = -44;
/** In radians: the pincers close on the fan's charge, and open wide for the wall. */
const PINCER_TURN: Record<Skill, number> = { fan: -0.4, wall: 1.1 };
const CHARGE = flare("#ffa53d", 56);

export class BossFigure {
  readonly #hitFlash = new Flash(200);
  #flinch = 0;
  #pincerTurn = 0;

  hit(): void {
    this.#hitFlash.trigger();
    this.#flinch = 7;
  }

  draw(surface: FieldCanvas, pose: BossPose, elapsedMs: number): void {
    const { context, calm } = surface;
    const kept = Math.exp(-elapsedMs / 80);
    const turn = PINCER_TURN[pose.skill] * easeOut(pose.windUp);
    this.#pincerTurn = turn + (this.#pincerTurn - turn) * kept;
    this.#flinch *= kept;
    const flash = this.#hitFlash.advance(elapsedMs);
    const arrived = easeOut(pose.ageMs / ENTRANCE_MS);
    const breath = Math.sin(pose.ageMs / 420);

    context.save();
    context.translate(pose.x, pose.y);
    if (!calm) context.translate(260 * (1 - arrived) + this.#flinch, 4 * breath);
    context.globalAlpha = arrived;
    AURA.draw(surface, 0, 0, 1 + 0.08 * breath);
    for (const side of [1, -1]) {
      context.save();
      context.scale(1, side);
      context.translate(-10, -50);
      context.rotate(this.#pincerTurn + 0.08 * breath);
      PINCER.draw(surface, 0, 0);
      context.restore();
    }
    BODY.draw(surface, 0, 0);
    const wounds = Math.floor((1 - pose.health) * (CRACKS.length + 1));
    for (const crack of CRACKS.slice(0, wounds)) crack.draw(surface, 0, 0);
    if (!calm) drawFaded(surface, SILHOUETTE, 0.7 * flash, 0, 0);
    context.restore();
    drawWarning(surface, pose);
  }
}

function drawWarning(surface: FieldCanvas, { x, y, skill, windUp }: BossPose): void {
  const jaws = x + JAWS_X;
  if (skill === "fan") {
    drawFaded(surface, FAN_RAYS, windUp, jaws - windUp * FAN_RAYS.width / 2, y, windUp);
    drawFaded(surface, CHARGE, 2 * windUp, jaws, y, windUp);
  } else {
    const height = (FIELD.height - FIELD.top) * easeOut(windUp);
    const middle = (FIELD.height + FIELD.top) / 2;
    drawFaded(surface, CURTAIN, 0.8 * windUp, jaws, middle, 1, height / CURTAIN.height);
  }
}
