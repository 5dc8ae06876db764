import type { Effects } from "@/client/canvas/effects.ts";
import { drawFaded, textSprite } from "@/client/canvas/paint.ts";
import type { Sound } from "@/client/sound.ts";
import type { BlitzEvent, BlitzState } from "../../rules/blitz/state.ts";
import { POWER_LEVELS } from "../../rules/blitz/tuning.ts";
import { FIELD, type Point } from "../../rules/field.ts";
import { bubble } from "../arcade/auras.ts";
import { addEventEffects, float } from "../arcade/event_effects.ts";
import { POINTS_FORMAT } from "../arcade/hud.ts";
import { EVENT_SOUNDS } from "../arcade/soundtrack.ts";
import { blast } from "../explosion.ts";
import { ACCENT, dangerColour, GOLD, QUIET } from "../palette.ts";
import { bossLookOf } from "./bosses.ts";
import { CELL } from "./extras.ts";

const SOUNDS: Record<BlitzEvent["type"], Sound> = {
  ...EVENT_SOUNDS,
  waveBegan: EVENT_SOUNDS.stageBegan,
  closeKill: [0.3, 0, 1320, 0, 0.02, 0.08, 1, 1, 0, 0, 440, 0.03],
  formationCleared: [0.55, 0, 523, 0, 0.12, 0.2, 1, 1, 0, 0, 262, 0.05, 0.05],
  cellCollected: EVENT_SOUNDS.pickup,
  powerUp: [0.8, 0, 262, 0.01, 0.3, 0.3, 2, 1, 3, 0, 131, 0.07, 0.07],
  powerDown: [0.6, 0, 440, 0.01, 0.2, 0.3, 2, 1, -2],
  shipHit: EVENT_SOUNDS.shieldLost,
  bossFled: [0.6, 0, 300, 0.1, 0.3, 0.4, 1, 1, -1],
  countdown: [0.6, 0, 880, 0, 0.06, 0.08, 1],
  timeUp: EVENT_SOUNDS.victory,
};

const POWER_RING = bubble(ACCENT, 220);
const GOLD_RING = bubble(GOLD, 120);
const MIDDLE = { x: FIELD.width / 2, y: (FIELD.top + FIELD.height) / 2 };

/** Adds the decoration that an event calls for, and returns its sound. */
export function showEvent(effects: Effects, state: BlitzState, event: BlitzEvent): Sound {
  const { x, y } = state.ship;
  const announce = (text: string, colour: string): void =>
    float(effects, text, 52, colour, MIDDLE, 1800);
  switch (event.type) {
    case "closeKill":
      float(effects, "×2", 34, GOLD, event.at, 600);
      break;
    case "formationCleared":
      effects.bloom(GOLD_RING, event.at.x, event.at.y, 1.1, 400);
      float(effects, `Wipeout ${plus(event.points)}`, 36, "#fff3b0", behind(event.at), 900);
      effects.shake(5);
      break;
    case "cellCollected":
      effects.bloom(CELL, x, y, 2.4, 350);
      effects.sparks(ACCENT, x, y, 10, 110);
      break;
    case "powerUp":
      effects.bloom(POWER_RING, x, y, 1.2, 600);
      float(
        effects,
        `${POWER_LEVELS[state.blitz.power].name}!`,
        52,
        ACCENT,
        { x, y: y + 130 },
        1300,
      );
      break;
    case "shipHit":
      blast(effects, x, y, 1.8);
      effects.sparks(dangerColour(), x, y, 36, 280, 700);
      float(effects, "Hit!", 52, dangerColour(), { x: x + 70, y }, 1000);
      effects.shake(18);
      break;
    case "powerDown":
      // The lost power falls away behind the ship.
      effects.add(800, (progress) => {
        drawFaded(effects.surface, CELL, 1 - progress, x - 160 * progress, y, 1 - progress / 2);
      });
      break;
    case "bossFled":
      announce("It got away", QUIET);
      break;
    case "countdown":
      effects.pop(textSprite(`${event.seconds}`, 260, "#ffffff44"), MIDDLE.x, MIDDLE.y, 900);
      break;
    case "timeUp":
      if (event.bombBonus) announce(`Spare bombs ${plus(event.bombBonus)}`, GOLD);
      break;
    case "waveBegan":
      break;
    default:
      addEventEffects(effects, state, event, bossLookOf(state).body);
      if (event.type === "bossDown") {
        announce(`Boss down ${plus(event.points + event.noHitBonus)}`, GOLD);
      }
  }
  return SOUNDS[event.type];
}

/** Clear of the explosion, on the player's side of it. */
function behind({ x, y }: Point): Point {
  return { x: x - 230, y };
}

function plus(points: number): string {
  return `+${POINTS_FORMAT.format(points)}`;
}
